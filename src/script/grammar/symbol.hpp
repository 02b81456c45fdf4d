// What the rules of a user's grammar are made of.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace quote::script::gram {

// Each is an index in its table of the Grammar.
using EntryId = std::uint32_t;
using RuleId = std::uint32_t;
using KeywordId = std::uint32_t;

enum class TokenClass : std::uint8_t {
    keyword,
    symbol,
    lident,
    uident,
    integer,
    int32,
    int64,
    nativeint,
    real,
    character,
    string,
    label,
    optional_label,
    antiquotation,
    end,
    /// One that no rule can name.
    other,
};

struct TokenClassInfo {
    TokenClass token;
    /// As rules spell it.
    std::string_view name;
    std::string_view description;
    /// The function of `Gram.Rules` that gives its constructor's arguments, and their number.
    std::string_view typed_as;
    std::size_t arity;
};

/// Null if no class has that name.
const TokenClassInfo* token_class_named(std::string_view name);

struct Symbol;

/// Rules that start alike share a path, so each symbol is read once.
struct Branch {
    /// Null at the root.
    const Symbol* symbol = nullptr;
    /// In the order in which they are tried.
    std::vector<Branch> next = {};
    /// The rule that ends here.
    std::optional<RuleId> rule = {};

    /// Null unless just one rule goes on from here, and none ends.
    const Branch* only_next() const { return next.size() == 1 && !rule ? next.data() : nullptr; }
};

struct Symbol {
    enum class Kind : std::uint8_t { keyword, token, self, next, entry, list, option, choice };

    Kind kind;

    KeywordId keyword = 0;

    const TokenClassInfo* token = nullptr;
    /// What each of its constructor's two arguments must be one of, unless that is empty.
    std::vector<std::string> first_among = {};
    std::vector<std::string> second_among = {};
    /// Whether its value is those arguments, and not its text.
    bool gives_arguments = false;

    EntryId entry = 0;
    std::optional<std::string> level = {};

    /// Of a list or an option.
    const Symbol* element = nullptr;
    const Symbol* separator = nullptr;
    bool needs_one = false;

    /// Of a choice.
    std::vector<RuleId> rules = {};
    Branch choices = {};

    bool is_terminal() const { return kind == Kind::keyword || kind == Kind::token; }
};

} // namespace quote::script::gram
