// A script's entries, with their levels and rules, which are ordered and factored as in Camlp4.
#pragma once

#include <deque>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "quote/core/language.hpp"
#include "script/grammar/builtin.hpp"
#include "script/grammar/symbol.hpp"

namespace quote::script::gram {

struct Rule {
    struct Part {
        const Symbol* symbol;
        /// Whether the action takes its value.
        bool is_bound;
    };

    std::vector<Part> parts;
    bool takes_location = false;
};

struct Level {
    std::optional<std::string> label = {};
    /// In a new level, nothing stands for what the level that it joins has.
    std::optional<bool> is_right = {};
    /// Of two that are the same, the later holds.
    std::vector<RuleId> rules = {};

    /// In a built-in entry: its place in the language's own precedence.
    std::uint8_t strength = 0;
    /// The rules that do not start with SELF, and what follows it in those that do.
    Branch prefixes = {};
    Branch suffixes = {};
};

struct Entry {
    std::string name;
    std::vector<Level> levels = {};
    /// Set for an entry of OCaml or Erlang.
    const QuotationTag* tag = nullptr;
    Builtin builtin = {};

    /// Throws if there is none.
    std::size_t level_named(std::string_view label) const;
};

enum class Placement : std::uint8_t { into_first, first, last, before, after, into };

/// What the lexer must know to serve some entries.
struct Vocabulary {
    std::unordered_map<std::string_view, KeywordId> keywords;
    bool has_antiquotations = false;
    /// Whether OCaml's keywords are no names.
    bool reads_ocaml = false;
};

class Grammar {
public:
    EntryId add_entry(std::string name);
    /// Always the same for one quotation tag.
    EntryId builtin_entry(std::string_view tag);
    /// Throws unless the lexer reads `spelling` as one token.
    KeywordId keyword(const std::string& spelling);
    const Symbol& add(Symbol symbol);
    RuleId add(Rule rule);

    void extend(EntryId id, Placement placement, std::string_view label, std::vector<Level> added);
    /// False if the entry has no rule of these symbols.
    bool remove(EntryId id, const Rule& rule);
    void clear(EntryId id);

    const Entry& entry(EntryId id) const { return entries_.at(id); }
    const Rule& rule(RuleId id) const { return rules_.at(id); }
    const std::string& spelling(KeywordId id) const { return keywords_[id]; }
    std::size_t entry_count() const { return entries_.size(); }
    /// The built-in entries that have been given rules.
    std::vector<EntryId> extended_builtins() const;

    /// Of all that `roots` can reach.
    Vocabulary vocabulary(std::span<const EntryId> roots) const;
    const Vocabulary& vocabulary(EntryId root) const;

private:
    /// Two choices of the same symbols have other actions, so they are alike only in form.
    enum class Likeness : std::uint8_t { in_form, in_actions };
    bool are_same(const Symbol* a, const Symbol* b, std::optional<EntryId> self,
                  Likeness likeness) const;
    /// In form.
    bool are_same(const Rule& a, const Rule& b, std::optional<EntryId> self) const;
    bool may_be_empty(const Symbol& symbol) const;
    void insert(Branch& root, std::span<const Rule::Part> parts, RuleId id,
                std::optional<EntryId> self) const;
    void factor(EntryId id, Level& level);

    std::deque<Entry> entries_;
    std::deque<Symbol> symbols_;
    std::vector<Rule> rules_;
    std::deque<std::string> keywords_;
    std::unordered_map<std::string_view, KeywordId> keyword_ids_;
    mutable std::map<EntryId, Vocabulary> vocabularies_;
};

/// SELF, or the entry `self` by its own name.
inline bool is_self(const Symbol& symbol, std::optional<EntryId> self) {
    return symbol.kind == Symbol::Kind::self ||
           (symbol.kind == Symbol::Kind::entry && symbol.entry == self && !symbol.level);
}

} // namespace quote::script::gram
