// What gdb's pretty-printer calls in the program that is being debugged.
#pragma once

#include <exception>
#include <string>

#include "quote/core/language.hpp"

namespace quote::detail {

inline std::string shown_in_debugger(const Ref& tree) try {
    if (!tree || tree.elements().front().kind() <= kinds::comment) return describe(tree);
    const Language& language = language_of(tree.elements().front());
    return collect([&](Sink sink) {
        language.print(tree, sink, {.release = language.releases.back().number});
    });
} catch (const std::exception& error) {
    return error.what();
}

} // namespace quote::detail

/// The text is good until the next call.
extern "C" [[gnu::used]] QUOTE_API const char* quote_show_tree(const void* handle) {
    static std::string shown;
    shown = quote::detail::shown_in_debugger(*static_cast<const quote::Ref*>(handle));
    if (shown.ends_with('\n')) shown.pop_back();
    return shown.c_str();
}
