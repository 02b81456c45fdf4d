// The one way for rules that exist only at run time to join a static grammar.
#pragma once

#include "quote/detail/syntax/input.hpp"

namespace quote::detail::kit {

// The kinds that `AddedRules::mark` gives to tokens. Without them, a grammar never calls the hook.

/// A reserved word, which may start an item.
inline constexpr TokenKind added_keyword = token_kind("an added keyword");
/// It starts an operand that needs parentheses as an argument, or one that needs none.
inline constexpr TokenKind added_prefix = token_kind("an added prefix");
inline constexpr TokenKind added_atom = token_kind("an added atom");
inline constexpr TokenKind added_operator = token_kind("an added operator");

class AddedRules {
public:
    virtual void mark(const Source& source, Tokens& lexed) = 0;

    // Each gives nothing, and reads nothing, if it has no rule for the marked token that is next.
    virtual Ref read(Input& input, SortId sort, bool as_atom) = 0;
    virtual Ref read_operator(Input& /*input*/, SortId /*sort*/, const Ref& /*operand*/,
                              std::uint32_t /*begin*/) {
        return {};
    }
    virtual int operator_level(const Input& /*input*/, SortId /*sort*/) { return 0; }

protected:
    ~AddedRules() = default;
};

} // namespace quote::detail::kit
