#include "gen/variant/variant.hpp"

#include "cli/framework/generated.hpp"
#include "quote/core/text.hpp"
#include "quote/erlang/names.hpp"
#include "quote/ocaml/names.hpp"

namespace quote::cli {
namespace {

void write_ocaml(Invocation& call, const std::string& type) {
    if (!ocaml::is_lid(type)) {
        throw UsageError(formatted("--name {} cannot name an OCaml type; try {}",
                                   quote::quoted(type), quote::quoted(ocaml::to_lid(type))));
    }
    const bool interface = call.has("--interface") || call.output_path().ends_with(".mli");
    const auto generate =
        interface ? gen::variant::ocaml_interface : gen::variant::ocaml_implementation;
    generate(call.read(call.input_paths().front()), type, ParagraphWriter(call));
}

void write_erlang(Invocation& call, const std::string& type) {
    if (call.has("--interface")) throw UsageError("--interface is for OCaml; Erlang has none");
    if (erlang::is_builtin_type(type, 0)) {
        throw UsageError(formatted("--name {} is a built-in Erlang type", quote::quoted(type)));
    }
    const std::string module = erlang_module_name(call, "variant");
    gen::variant::erlang_module(call.read(call.input_paths().front()), module, type,
                                ParagraphWriter(call));
}

void run_variant(Invocation& call) {
    const auto write = call.output_language() == Language::ocaml ? write_ocaml : write_erlang;
    write(call, call.value("--name").value_or("t"));
}

const Registration variant_command({
    .name = "variant",
    .summary = "Turn names into a type with to_string and of_string",
    .description =
        "Reads names, one a line, and prints a type with one constructor for each, the list all, "
        "and conversions to and from text.\n"
        "to_string gives back a name as it was typed, and its constructor is derived from it. A "
        "line `Name = text` sets both.",
    .operands = {"[FILE]", 0, 1},
    .options = {{"--name", "NAME", "The type's name (default: t)"},
                {"--interface", "", "Print the .mli; the default when -o names one"},
                {"--module", "NAME", "The Erlang module's name (default: from -o, or variant)"}},
    .shared = {Shared::lang, Shared::ocaml, Shared::otp, Shared::width, Shared::output},
    .examples = {{"An OCaml type", "printf 'Foo\\nBar\\nBaz\\n' | quotec variant"},
                 {"Its interface", "quotec variant colours.txt --name colour -o colour.mli"},
                 {"An Erlang module", "quotec variant colours.txt --lang erlang --module colour"}},
    .run = run_variant,
});

} // namespace
} // namespace quote::cli
