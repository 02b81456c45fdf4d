#include "cli/framework/trees.hpp"

#include "cli/framework/target.hpp"

namespace quote::cli {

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

void each_tree(Invocation& call, FunctionRef<void(const Ref&, const Language&)> use) {
    const bool all_good = each_input(call, [&](const Source& source) {
        const Language& language = call.language(source.name());
        if (const auto tree = target_of(language).read(call, source)) use(*tree, language);
    });
    if (!all_good) call.exit_with(1);
}

} // namespace quote::cli
