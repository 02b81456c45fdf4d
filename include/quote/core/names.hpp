// What turning texts into names needs in any language.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "quote/core/ref.hpp"
#include "quote/core/text.hpp"

namespace quote {

/// The ASCII letters and digits of `text`, with one underscore for each run of other characters
/// between them: `content-type` gives `content_type`. Latin letters lose their accents, and other
/// letters are spelled by their code: `café` gives `cafe`, `日` gives `u65e5`. It may be empty.
QUOTE_API std::string name_stem(std::string_view text);

// The words of `name_stem(text)` in one style, whatever style they had. A word ends at an
// underscore, and before a capital that has a small letter on either side. So `NewText`, `newText`
// and `new-text` are alike, and `HTTPServer` is `http` and `server`.

/// `http_server`
QUOTE_API std::string snake_case(std::string_view text);
/// `httpServer`
QUOTE_API std::string camel_case(std::string_view text);
/// `HttpServer`
QUOTE_API std::string pascal_case(std::string_view text);
/// `HTTP_SERVER`
QUOTE_API std::string upper_case(std::string_view text);

namespace detail {
/// Whether a capital starts a new word at `at`, with no underscore before it.
constexpr bool starts_hump(std::string_view name, std::size_t at) {
    return at > 0 && is_upper(name[at]) && name[at - 1] != '_' &&
           (is_lower(name[at - 1]) || is_lower(byte_at(name, at + 1)));
}
constexpr char lowered(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr char raised(char c) { return is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c; }
} // namespace detail

/// Hands out names, none twice.
class NameSet {
public:
    using Convert = std::string (*)(std::string_view text);

    /// `convert` is a name helper, which makes a legal name of any text.
    QUOTE_API explicit NameSet(Convert convert);
    QUOTE_API NameSet(const NameSet& other);
    NameSet& operator=(const NameSet&) = delete;
    QUOTE_API ~NameSet();

    /// The name for `text`: always the same for one text, and never that of another.
    QUOTE_API const std::string& operator()(std::string_view text);
    /// A name like `hint` that is not yet taken.
    QUOTE_API std::string fresh(std::string_view hint);
    QUOTE_API void reserve(std::string_view name);
    /// Reserves every name that occurs in a tree.
    QUOTE_API void reserve_all(const Ref& tree);

private:
    struct State;
    State* state_;
};

} // namespace quote
