#include "cli/framework/generated.hpp"
#include "cli/framework/target.hpp"
#include "gen/variant/variant.hpp"
#include "gen/words/words.hpp"
#include "macro/expand.hpp"
#include "quote/ocaml/ast.hpp"
#include "quote/ocaml/names.hpp"

namespace quote::cli {
namespace {

/// The tag that reads a file of this name, unless --interface says otherwise.
const QuotationTag& ocaml_file_tag(const Invocation& call, std::string_view path) {
    if (call.has("--interface")) return find_tag(ocaml::language(), "sig_item");
    return tag_of_file(ocaml::language(), path);
}

bool is_interface(const Invocation& call, std::string_view path) {
    return ocaml_file_tag(call, path).root.sort == ocaml::SigItem::field.sort;
}

Ref read_ocaml(const Invocation& call, const Source& source) {
    const Language& language = ocaml::language();
    return language.grammar.parse(Location(source), ocaml_file_tag(call, source.name()),
                                  call.releases().of(language));
}

macro::Expanded expand_ocaml(Invocation& call, const Source& source,
                             const macro::Settings& settings) {
    return macro::expand_ocaml(source, is_interface(call, source.name()), settings, call.files());
}

std::vector<gen::tags::Tag> ocaml_tags(Invocation& call, const Source& source) {
    return gen::tags::ocaml_tags(read_ocaml(call, source));
}

void ocaml_variant(Invocation& call, const std::string& type) {
    if (!ocaml::is_lid(type)) {
        throw UsageError(formatted("--name {} cannot name an OCaml type; try {}",
                                   quote::quoted(type), quote::quoted(ocaml::to_lid(type))));
    }
    const auto generate = is_interface(call, call.output_path())
                              ? gen::variant::ocaml_interface
                              : gen::variant::ocaml_implementation;
    generate(call.read(call.input_paths().front()), type, ParagraphWriter(call));
}

void ocaml_words(Invocation& call) {
    gen::words::ocaml_module(call.read_inputs(), ParagraphWriter(call));
}

const Target ocaml_target{
    .language = ocaml::language(),
    .release_option = "--ocaml",
    .release_value = "VERSION",
    .product = "OCaml",
    .read = [](Invocation& call,
               const Source& source) { return std::optional(read_ocaml(call, source)); },
    .check = [](Invocation& call, const Source& source) { read_ocaml(call, source); },
    .expand = expand_ocaml,
    .tags = ocaml_tags,
    .variant = ocaml_variant,
    .words = ocaml_words,
};
const TargetRegistration ocaml_registration(ocaml_target);

} // namespace
} // namespace quote::cli
