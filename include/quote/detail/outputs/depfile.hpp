// A dependency rule in the syntax that make and ninja share.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "quote/core/error.hpp"
#include "quote/core/text.hpp"

namespace quote::detail {

inline constexpr std::string_view unfit_for_target = "%=";

/// What make or ninja would misread in `path`, however it is escaped, or nothing.
inline std::string_view depfile_obstacle(std::string_view path, bool is_output) {
    const auto is_control = [](unsigned char c) { return c < ' ' || c == 0x7F; };
    if (std::any_of(path.begin(), path.end(), is_control)) return "a control character";
    std::size_t at = path.find_first_of("\"&'*;<>?\\^`|");
    if (at == std::string_view::npos && is_output) at = path.find_first_of(unfit_for_target);
    if (at != std::string_view::npos) return path.substr(at, 1);
    if (path.find(']', path.find('[')) != std::string_view::npos) return "[ with ]";
    if (path.starts_with('~')) return "~ at its start";
    // To make, the first is a member of an archive. To ninja, the second ends the targets.
    if (path.ends_with(')') || path.ends_with(':')) return path.substr(path.size() - 1);
    return {};
}

inline std::string depfile_word(std::string_view path, bool is_output) {
    if (const auto obstacle = depfile_obstacle(path, is_output); !obstacle.empty()) {
        throw Error(formatted("a depfile cannot name {}: make or ninja would misread {}",
                              quote::quoted(path), obstacle));
    }
    std::string word;
    for (const char c : path) {
        if (c == ' ' || c == '#' || c == ':') word += '\\';
        if (c == '$') word += '$';
        word += c;
    }
    return word;
}

inline std::string depfile_text(const std::vector<std::string>& outputs,
                                const std::vector<std::string>& inputs) {
    std::string rule;
    for (const std::string& output : outputs) {
        rule += formatted("{}{}", rule.empty() ? "" : " ", depfile_word(output, true));
    }
    rule += ':';
    // make takes a list whose first word holds "=" for an assignment, and ninja knows no escape
    // for it. So such a list starts with a file that is always there, and that rarely changes.
    if (!inputs.empty() && inputs.front().find('=') != std::string::npos) rule += " /bin/sh";
    // With an empty rule for an input, make carries on when it has been deleted.
    std::string empty_rules;
    for (const std::string& input : inputs) {
        const std::string word = depfile_word(input, false);
        rule += formatted(" \\\n  {}", word);
        if (input.find_first_of(unfit_for_target) == std::string::npos) {
            empty_rules += formatted("\n{}:\n", word);
        }
    }
    return formatted("{}\n{}", rule, empty_rules);
}

} // namespace quote::detail
