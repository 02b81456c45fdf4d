#include "cli/framework/trees.hpp"

#include "cli/framework/target.hpp"
#include "support/parallel.hpp"

namespace quote::cli {

bool each_input(Invocation& call, FunctionRef<void(const Source&)> use) {
    bool all_good = true;
    const std::vector<std::string> paths = call.input_paths();
    support::in_order(paths.size(), [&](std::size_t index) -> support::Sequel {
        try {
            use(call.read(paths[index]));
            return [] {};
        } catch (const Error& error) {
            return [&, error] {
                // If it was the output that failed, this ends the run.
                call.output().flush();
                call.report(error);
                all_good = false;
            };
        }
    });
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
