#include "macro/fresh_names.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "quote/core/text.hpp"
#include "quote/core/walk.hpp"

namespace quote::macro {

Ref FreshNames::next(std::string_view stem) {
    if (file_) note_used_names();
    // An Erlang variable holds 255 characters at most.
    std::size_t kept = std::min<std::size_t>(stem.size(), 200);
    while (is_continuation(byte_at(stem, kept))) --kept;
    stem = stem.substr(0, kept);

    std::size_t& number = numbers_.at(Ref::of_text(stem), 0);
    std::string text(stem);
    text += separator_;
    do {
        std::array<char, 20> digits{};
        text.resize(stem.size() + separator_.size());
        text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), ++number).ptr);
    } while (used_.contains(text));
    return Ref::of_text(text);
}

void FreshNames::note_used_names() {
    visit(std::exchange(file_, {}), [&](const Ref& node) {
        for (const Ref& field : node.fields()) {
            if (field.chars().find(separator_) != std::string::npos) used_.emplace(field.chars());
        }
        return true;
    });
}

} // namespace quote::macro
