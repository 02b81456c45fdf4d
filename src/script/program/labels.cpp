#include "script/program/labels.hpp"

#include <algorithm>
#include <numeric>

namespace quote::script {

Assignment assign_arguments(std::span<const Label> parameters, std::span<const Label> arguments) {
    Assignment result;
    result.rest.resize(arguments.size());
    std::iota(result.rest.begin(), result.rest.end(), 0);
    const auto take = [&](Symbol name) {
        const auto found = std::find_if(result.rest.begin(), result.rest.end(),
                                        [&](std::size_t i) { return arguments[i].name == name; });
        if (found == result.rest.end()) return Assignment::omitted;
        const std::size_t index = *found;
        result.rest.erase(found);
        return index;
    };

    std::ptrdiff_t required = 0;
    result.sources.reserve(parameters.size());
    for (const Label parameter : parameters) {
        result.sources.push_back(parameter.is_positional() ? Assignment::omitted
                                                           : take(parameter.name));
        if (result.sources.back() == Assignment::omitted && !parameter.optional) ++required;
    }

    // Labels may be left out of a total application, so positional arguments fill all the rest.
    auto positional = std::count_if(arguments.begin(), arguments.end(),
                                    [](Label label) { return label.is_positional(); });
    if (positional < required) return result;
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        if (result.sources[i] != Assignment::omitted) continue;
        // An optional parameter is omitted only by a positional argument that comes after it.
        if (positional == 0) return result;
        if (parameters[i].optional) continue;
        result.sources[i] = take({});
        --positional;
    }
    result.complete = true;
    return result;
}

} // namespace quote::script
