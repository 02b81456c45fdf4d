#include "cli/framework/trees.hpp"

#include "cli/framework/erlang.hpp"
#include "quote/ocaml/parse.hpp"

namespace quote::cli {

bool is_interface(const Invocation& call, const Source& source) {
    return call.has("--interface") || source.name().ends_with(".mli");
}

Ref read_ocaml(const Invocation& call, const Source& source) {
    return ocaml::parse(is_interface(call, source) ? "sig_item" : "str_item", Location(source),
                        {ocaml::Version::of_number(call.ocaml())});
}

bool each_input(Invocation& call, FunctionRef<void(const Source&)> use) {
    bool all_good = true;
    for (const std::string& path : call.input_paths()) {
        try {
            use(call.read(path));
        } catch (const Error& error) {
            call.report(error);
            all_good = false;
        }
    }
    return all_good;
}

void each_tree(Invocation& call, FunctionRef<void(const Ref&, Language)> use) {
    const bool all_good = each_input(call, [&](const Source& source) {
        if (call.language(source.name()) == Language::ocaml) {
            use(read_ocaml(call, source), Language::ocaml);
        } else if (const auto forms = read_erlang(call, source, preprocess_options(call))) {
            use(*forms, Language::erlang);
        }
    });
    if (!all_good) call.exit_with(1);
}

} // namespace quote::cli
