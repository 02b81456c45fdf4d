#include "cli/framework/target.hpp"

#include <map>

namespace quote::cli {
namespace {

std::map<const Language*, const Target*>& targets() {
    static std::map<const Language*, const Target*> all;
    return all;
}

} // namespace

TargetRegistration::TargetRegistration(const Target& target) {
    targets()[&target.language] = &target;
}

const Target& target_of(const Language& language) { return *targets().at(&language); }

Option release_option(const Target& target) {
    const auto releases = target.language.releases;
    Option option{.names = target.release_option,
                  .value = target.release_value,
                  .help = formatted("Follow this {}'s keywords and literals (default: {})",
                                    target.product, releases.back().name)};
    for (const Release& release : releases) option.choices.push_back(release.name);
    return option;
}

} // namespace quote::cli
