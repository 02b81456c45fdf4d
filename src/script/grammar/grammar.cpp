#include "script/grammar/grammar.hpp"

#include <algorithm>
#include <iterator>
#include <ranges>
#include <set>
#include <utility>

#include "quote/core/error.hpp"
#include "quote/core/text.hpp"
#include "quote/detail/ocaml/lexer/lexer.hpp"

namespace quote::script::gram {
namespace {

/// Where new levels go, and whether the first of them joins the level that is there.
struct Slot {
    std::size_t index;
    bool joins;
};

Slot slot_for(const Entry& entry, Placement placement, std::string_view label) {
    switch (placement) {
        case Placement::into_first: return {0, !entry.levels.empty()};
        case Placement::first: return {0, false};
        case Placement::last: return {entry.levels.size(), false};
        case Placement::before: return {entry.level_named(label), false};
        case Placement::after: return {entry.level_named(label) + 1, false};
        case Placement::into: return {entry.level_named(label), true};
    }
    return {};
}

/// A level that is added to a built-in entry stands just below the next of the language's own.
/// Those have even strengths, which leaves the odd ones free.
std::uint8_t strength_at(const Entry& entry, std::size_t index) {
    if (entry.tag == nullptr) return 0;
    if (index == entry.levels.size()) return entry.levels.back().strength;
    const std::uint8_t next = entry.levels[index].strength;
    return next % 2 == 0 && next > 0 ? next - 1 : next;
}

void check_added_rules(const Entry& entry, const Level& level) {
    const auto start_with_keywords = [](const Branch& root) {
        return !root.rule && std::ranges::all_of(root.next, [](const Branch& first) {
            return first.symbol->kind == Symbol::Kind::keyword;
        });
    };
    if (!start_with_keywords(level.prefixes) || !start_with_keywords(level.suffixes)) {
        throw Error(formatted("a rule for {} must start with a keyword, or with SELF and a keyword",
                              entry.name));
    }
    if (!level.suffixes.next.empty() && (level.strength < entry.builtin.weakest_operator ||
                                         level.strength > entry.builtin.strongest_operator)) {
        throw Error(formatted("{} takes no operator at this level", entry.name));
    }
}

void refuse_deleting_builtin(const Entry& entry) {
    if (entry.tag == nullptr) return;
    throw Error(formatted("the built-in rules of {} cannot be deleted", entry.name));
}

bool is_one_token(const std::string& spelling) try {
    const auto lexed =
        ocaml::detail::Lexer(Location(Source("", spelling)), ocaml::ParseOptions{}).run();
    return lexed.tokens.size() == 2 && lexed.tokens.front().end == spelling.size() &&
           !is_digit(spelling.front()) && spelling.front() != '"' && !is_blank(spelling.front());
} catch (const Error&) {
    return false;
}

} // namespace

std::size_t Entry::level_named(std::string_view label) const {
    const auto found =
        std::ranges::find_if(levels, [&](const Level& it) { return it.label == label; });
    if (found != levels.end()) return static_cast<std::size_t>(found - levels.begin());
    Suggestion suggestion(label);
    for (const Level& level : levels) suggestion.consider(level.label.value_or(""));
    throw Error(
        formatted("the entry {} has no level {}{}", name, quote::quoted(label), suggestion.text()));
}

EntryId Grammar::add_entry(std::string name) {
    entries_.push_back({std::move(name)});
    return static_cast<EntryId>(entries_.size() - 1);
}

EntryId Grammar::builtin_entry(std::string_view tag) {
    const QuotationTag& known = find_tag(tag);
    const auto found = std::ranges::find(entries_, &known, &Entry::tag);
    if (found != entries_.end()) return static_cast<EntryId>(found - entries_.begin());
    const EntryId id = add_entry(std::string(tag));
    Entry& entry = entries_.back();
    entry.tag = &known;
    entry.builtin = builtin_for(known.name);
    for (const BuiltinLevel& level : entry.builtin.levels) {
        entry.levels.push_back({.label = std::string(level.label),
                                .is_right = level.is_right,
                                .strength = level.strength});
    }
    return id;
}

KeywordId Grammar::keyword(const std::string& spelling) {
    if (const auto known = keyword_ids_.find(spelling); known != keyword_ids_.end())
        return known->second;
    if (!is_one_token(spelling)) {
        throw Error(
            formatted("{} cannot be a keyword, since it is not one name or symbol of OCaml's",
                      quote::quoted(spelling)));
    }
    const auto id = static_cast<KeywordId>(keywords_.size());
    return keyword_ids_[keywords_.emplace_back(spelling)] = id;
}

const Symbol& Grammar::add(Symbol symbol) {
    for (const RuleId id : symbol.rules | std::views::reverse)
        insert(symbol.choices, rule(id).parts, id, {});
    return symbols_.emplace_back(std::move(symbol));
}

RuleId Grammar::add(Rule rule) {
    rules_.push_back(std::move(rule));
    return static_cast<RuleId>(rules_.size() - 1);
}

void Grammar::extend(EntryId id, Placement placement, std::string_view label,
                     std::vector<Level> added) {
    Entry& entry = entries_.at(id);
    if (entry.tag != nullptr && entry.levels.empty()) {
        throw Error(formatted("{} cannot be extended; expr, patt, ctyp, str_item and sig_item can",
                              entry.name));
    }
    auto [index, joins] = slot_for(entry, placement, label);
    for (Level& given : added) {
        if (!std::exchange(joins, false)) {
            entry.levels.insert(entry.levels.begin() + static_cast<std::ptrdiff_t>(index),
                                Level{.strength = strength_at(entry, index)});
        }
        Level& level = entry.levels[index++];
        if (given.label) level.label = given.label;
        if (given.is_right) level.is_right = given.is_right;
        level.rules.insert(level.rules.end(), given.rules.rbegin(), given.rules.rend());
        factor(id, level);
        if (entry.tag != nullptr) check_added_rules(entry, level);
    }
}

bool Grammar::remove(EntryId id, const Rule& unwanted) {
    Entry& entry = entries_.at(id);
    for (auto level = entry.levels.begin(); level != entry.levels.end(); ++level) {
        const auto found =
            std::ranges::find_if(level->rules | std::views::reverse,
                                 [&](RuleId each) { return are_same(rule(each), unwanted, id); });
        if (found.base() == level->rules.begin()) continue;
        level->rules.erase(std::prev(found.base()));
        factor(id, *level);
        if (level->rules.empty() && entry.tag == nullptr) entry.levels.erase(level);
        return true;
    }
    refuse_deleting_builtin(entry);
    return false;
}

void Grammar::clear(EntryId id) {
    Entry& entry = entries_.at(id);
    refuse_deleting_builtin(entry);
    entry.levels.clear();
    vocabularies_.clear();
}

std::vector<EntryId> Grammar::extended_builtins() const {
    std::vector<EntryId> found;
    const auto has_rules = [](const Level& level) { return !level.rules.empty(); };
    for (EntryId id = 0; id < entries_.size(); ++id) {
        if (entry(id).tag != nullptr && std::ranges::any_of(entry(id).levels, has_rules))
            found.push_back(id);
    }
    return found;
}

void Grammar::factor(EntryId id, Level& level) {
    vocabularies_.clear();
    level.prefixes = level.suffixes = {};
    for (const RuleId each : level.rules) {
        const std::span parts(rule(each).parts);
        const bool is_suffix = !parts.empty() && is_self(*parts.front().symbol, id);
        insert(is_suffix ? level.suffixes : level.prefixes, parts.subspan(is_suffix ? 1 : 0), each,
               id);
    }
}

/// A new branch is tried before the others, but tokens come before entries, and what may be empty
/// comes last.
void Grammar::insert(Branch& root, std::span<const Rule::Part> parts, RuleId id,
                     std::optional<EntryId> self) const {
    Branch* at = &root;
    for (const Rule::Part& part : parts) {
        const Symbol& symbol = *part.symbol;
        auto next = std::ranges::find_if(at->next, [&](const Branch& other) {
            return are_same(other.symbol, &symbol, self, Likeness::in_actions);
        });
        if (next == at->next.end()) {
            const auto comes_first = [&](const Branch& other) {
                return (other.symbol->is_terminal() && !symbol.is_terminal()) ||
                       (may_be_empty(symbol) && !may_be_empty(*other.symbol));
            };
            next =
                at->next.insert(std::ranges::find_if_not(at->next, comes_first), Branch{&symbol});
        }
        at = &*next;
    }
    at->rule = id;
}

bool Grammar::may_be_empty(const Symbol& symbol) const {
    const auto is_empty = [&](const Rule::Part& part) { return may_be_empty(*part.symbol); };
    return symbol.kind == Symbol::Kind::option ||
           (symbol.kind == Symbol::Kind::list && !symbol.needs_one) ||
           std::ranges::any_of(symbol.rules, [&](RuleId id) {
               return std::ranges::all_of(rule(id).parts, is_empty);
           });
}

bool Grammar::are_same(const Symbol* a, const Symbol* b, std::optional<EntryId> self,
                       Likeness likeness) const {
    if (a == nullptr || b == nullptr) return a == b;
    if (is_self(*a, self) && is_self(*b, self)) return true;
    const auto are_same_rules = [&](RuleId x, RuleId y) {
        return likeness == Likeness::in_form ? are_same(rule(x), rule(y), self) : x == y;
    };
    return a->kind == b->kind && a->keyword == b->keyword && a->token == b->token &&
           a->first_among == b->first_among && a->second_among == b->second_among &&
           a->entry == b->entry && a->level == b->level && a->needs_one == b->needs_one &&
           std::ranges::equal(a->rules, b->rules, are_same_rules) &&
           are_same(a->element, b->element, self, likeness) &&
           are_same(a->separator, b->separator, self, likeness);
}

bool Grammar::are_same(const Rule& a, const Rule& b, std::optional<EntryId> self) const {
    return std::ranges::equal(a.parts, b.parts, [&](const Rule::Part& x, const Rule::Part& y) {
        return are_same(x.symbol, y.symbol, self, Likeness::in_form);
    });
}

Vocabulary Grammar::vocabulary(std::span<const EntryId> roots) const {
    Vocabulary found;
    std::set<EntryId> seen;
    std::vector<const Symbol*> waiting;
    const auto add_rules = [&](const std::vector<RuleId>& rules) {
        for (const RuleId id : rules) {
            for (const Rule::Part& part : rule(id).parts) waiting.push_back(part.symbol);
        }
    };
    const auto add_entry = [&](EntryId id) {
        if (!seen.insert(id).second) return;
        const QuotationTag* tag = entry(id).tag;
        if (tag != nullptr && &tag->language() == &ocaml::language()) found.reads_ocaml = true;
        for (const Level& level : entry(id).levels) add_rules(level.rules);
    };
    std::ranges::for_each(roots, add_entry);
    while (!waiting.empty()) {
        const Symbol* symbol = waiting.back();
        waiting.pop_back();
        if (symbol == nullptr) continue;
        if (symbol->kind == Symbol::Kind::keyword)
            found.keywords.emplace(spelling(symbol->keyword), symbol->keyword);
        if (symbol->kind == Symbol::Kind::entry) add_entry(symbol->entry);
        if (symbol->token != nullptr && symbol->token->token == TokenClass::antiquotation)
            found.has_antiquotations = true;
        add_rules(symbol->rules);
        waiting.insert(waiting.end(), {symbol->element, symbol->separator});
    }
    return found;
}

const Vocabulary& Grammar::vocabulary(EntryId root) const {
    const auto [known, is_new] = vocabularies_.try_emplace(root);
    if (is_new) known->second = vocabulary({&root, 1});
    return known->second;
}

} // namespace quote::script::gram
