#include "cli/framework/generated.hpp"

#include <utility>

#include "quote/core/text.hpp"
#include "quote/erlang/names.hpp"

namespace quote::cli {

ocaml::PrintOptions ocaml_print_options(const Invocation& call) {
    return {.width = static_cast<std::size_t>(call.width()),
            .version = ocaml::Version::of_number(call.ocaml()),
            .line_directives = call.line_directives()};
}

erlang::PrintOptions erlang_print_options(const Invocation& call) {
    return {.width = static_cast<std::size_t>(call.width()),
            .version = {call.otp()},
            .line_directives = call.line_directives()};
}

void print_tree(Invocation& call, const Ref& tree, Language language) {
    if (language == Language::ocaml) {
        ocaml::print(tree, call.output(), ocaml_print_options(call));
    } else {
        erlang::print(tree, call.output(), erlang_print_options(call));
    }
}

std::string erlang_module_name(const Invocation& call, std::string_view otherwise) {
    constexpr std::string_view extension = ".erl";
    std::string file = call.output_path();
    file.erase(0, file.rfind('/') + 1);
    if (file.ends_with(extension)) {
        otherwise = std::string_view(file).substr(0, file.size() - extension.size());
    }
    std::string name = call.value("--module").value_or(std::string(otherwise));
    if (!erlang::is_module_name(name)) {
        throw UsageError(formatted("{} cannot name an Erlang module; try --module {}",
                                   quote::quoted(name), erlang::to_atom(name)));
    }
    return name;
}

void ParagraphWriter::operator()(const Ref& items) {
    if (std::exchange(started_, true)) call_.write("\n");
    print_tree(call_, items, call_.output_language());
}

} // namespace quote::cli
