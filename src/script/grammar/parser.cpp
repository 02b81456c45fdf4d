#include "script/grammar/parser.hpp"

#include <algorithm>
#include <exception>
#include <utility>

#include "quote/core/text.hpp"

namespace quote::script::gram {
namespace {

using Op = TraceStep::Op;

bool is_among(const std::vector<std::string>& allowed, std::string_view text) {
    return allowed.empty() || std::ranges::count(allowed, text) != 0;
}

bool is_last_self(const Branch& branch, EntryId entry) {
    return branch.next.empty() && is_self(*branch.symbol, entry);
}

std::string describe(const Grammar& grammar, const Symbol& terminal) {
    if (terminal.kind == Symbol::Kind::keyword)
        return quote::quoted(grammar.spelling(terminal.keyword));
    // `LIDENT "a"` names the token's text, and a pattern its first argument.
    const auto& allowed = terminal.gives_arguments ? terminal.first_among : terminal.second_among;
    if (terminal.token->arity == 1 && allowed.size() == 1) return quote::quoted(allowed.front());
    return std::string(terminal.token->description);
}

std::string one_of(std::vector<std::string> names) {
    constexpr std::size_t most = 10;
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    if (names.size() > most) {
        names[most - 1] = formatted("one of {} others", names.size() - most + 1);
        names.resize(most);
    }
    std::string text;
    for (const std::string& name : names) {
        text += formatted("{}{}", text.empty() ? "" : &name == &names.back() ? " or " : ", ", name);
    }
    return text;
}

} // namespace

Trace Parser::read(EntryId id) && {
    if (!read_entry(id, 0)) refuse_input();
    return std::move(trace_);
}

std::optional<Trace> Parser::read_added(EntryId id, std::size_t level, const Ref& operand,
                                        std::uint32_t begin) && {
    const Level& rules = grammar_.entry(id).levels[level];
    Attempt attempt{.entry = id, .next_level = 0, .last_level = 0, .begin = begin};
    aim_at(level, attempt);
    if (operand) {
        emit(Op::tree);
        trace_.trees.push_back(operand);
    }
    if (read_branch(operand ? rules.suffixes : rules.prefixes, attempt) == Outcome::absent)
        return std::nullopt;
    return std::move(trace_);
}

// Entries

bool Parser::read_entry(EntryId id, std::size_t level) {
    if (stack_is_low()) throw Error({reader_.source(), next_begin(), next_begin()}, too_deep);
    const Entry& entry = grammar_.entry(id);
    if (entry.tag != nullptr) {
        Ref tree = reader_.read_builtin(entry, level);
        if (!tree) {
            wanted_entries_.push_back(&entry);
            return false;
        }
        forget_wanted();
        emit(Op::tree, trace_.trees.size());
        trace_.trees.push_back(std::move(tree));
        return true;
    }
    if (entry.levels.empty()) throw Error(formatted("the entry {} has no rules", entry.name));
    const Call outer = calls_[id];
    if (outer.begin == position() && level <= outer.level) refuse_endless(entry.name);
    const bool is_found = read_operands(id, level, std::nullopt);
    calls_[id] = outer;
    return is_found;
}

/// With `first_begin`, the first operand has been read. A chain takes no recursion, whichever way
/// it groups, since a rule that ends with SELF waits on a stack.
bool Parser::read_operands(EntryId id, std::size_t level,
                           std::optional<std::uint32_t> first_begin) {
    const std::size_t floor = waiting_.size();
    Attempt attempt{.entry = id,
                    .next_level = 0,
                    .last_level = 0,
                    .begin = first_begin.value_or(0),
                    .may_wait = true};
    const auto end_innermost = [&](RuleId rule) {
        attempt.begin = waiting_.back().begin;
        level = waiting_.back().level;
        waiting_.pop_back();
        reduce(rule, attempt.begin);
        return Outcome::done;
    };
    for (Outcome outcome = first_begin ? Outcome::done : read_prefix(level, attempt);;) {
        const Branch* innermost = waiting_.size() > floor ? waiting_.back().before_self : nullptr;
        if (outcome == Outcome::waiting) {
            waiting_.push_back({attempt.before_self, attempt.begin, level});
            outcome = read_prefix(level = attempt.last_level, attempt);
        } else if (outcome == Outcome::done) {
            outcome = read_suffix(level, attempt);
            if (outcome != Outcome::absent) continue;
            if (innermost == nullptr) return true;
            outcome = end_innermost(*innermost->next.back().rule);
        } else if (innermost == nullptr) {
            return false;
        } else if (innermost->rule) {
            outcome = end_innermost(*innermost->rule);
        } else if (level > 0) {
            // An operand may be weaker than its place if nothing else fits: `1 + if a then b`.
            outcome = read_prefix(level = 0, attempt);
        } else {
            refuse_input();
        }
    }
}

void Parser::aim_at(std::size_t level, Attempt& attempt) const {
    attempt.next_level = level + 1;
    attempt.last_level =
        grammar_.entry(attempt.entry).levels[level].is_right.value_or(false) ? level : level + 1;
}

Parser::Outcome Parser::read_prefix(std::size_t level, Attempt& attempt) {
    const std::vector<Level>& levels = grammar_.entry(attempt.entry).levels;
    calls_[attempt.entry] = {position(), level};
    attempt.begin = next_begin();
    for (std::size_t at = std::min(level, levels.size() - 1); at < levels.size(); ++at) {
        aim_at(at, attempt);
        if (const Outcome outcome = read_branch(levels[at].prefixes, attempt);
            outcome != Outcome::absent)
            return outcome;
    }
    return Outcome::absent;
}

Parser::Outcome Parser::read_suffix(std::size_t level, Attempt& attempt) {
    const Entry& entry = grammar_.entry(attempt.entry);
    const std::uint32_t before = position();
    for (std::size_t at = entry.levels.size(); at-- > level;) {
        aim_at(at, attempt);
        const Outcome outcome = read_branch(entry.levels[at].suffixes, attempt);
        if (outcome == Outcome::absent) continue;
        if (position() == before) refuse_endless(entry.name);
        return outcome;
    }
    return Outcome::absent;
}

// Rules

Parser::Outcome Parser::read_branch(const Branch& from, Attempt& attempt, bool from_top) {
    const std::size_t steps = trace_.steps.size();
    for (const Branch& next : from.next) {
        const bool ends_with_self = !from_top && is_last_self(next, attempt.entry);
        if (ends_with_self && attempt.may_wait && &next == &from.next.back() &&
            from.symbol != nullptr && position() > attempt.begin) {
            attempt.before_self = &from;
            return Outcome::waiting;
        }
        const std::uint32_t symbol_begin = next_begin();
        const Branch* reached = &next;
        if (next.symbol->is_terminal()) {
            reached = read_tokens(next);
        } else if (ends_with_self ? !read_entry(attempt.entry, attempt.last_level)
                                  : !read_symbol(*next.symbol, attempt, from_top)) {
            reached = nullptr;
        }
        if (reached == nullptr) continue;
        if (const Outcome outcome = read_rest(*reached, attempt, symbol_begin);
            outcome != Outcome::absent)
            return outcome;
        trace_.steps.resize(steps);
    }
    if (!from.rule) return Outcome::absent;
    reduce(*from.rule, attempt.begin);
    return Outcome::done;
}

/// Once a symbol has read something, the rule must go on. Before it gives up, it lets the next
/// symbol, and then the last, be of any level.
Parser::Outcome Parser::read_rest(const Branch& from, Attempt& attempt,
                                  std::uint32_t symbol_begin) {
    Outcome outcome = read_branch(from, attempt);
    const auto has_level = [&](const Branch& next) {
        return next.symbol->kind == Symbol::Kind::next || next.symbol->level ||
               is_last_self(next, attempt.entry);
    };
    if (outcome == Outcome::absent && std::ranges::any_of(from.next, has_level))
        outcome = read_branch(from, attempt, true);
    if (outcome != Outcome::absent || next_begin() == symbol_begin) return outcome;
    const Symbol& last = *from.symbol;
    const EntryId id = last.kind == Symbol::Kind::entry ? last.entry : attempt.entry;
    if ((last.level || last.kind == Symbol::Kind::next) && grammar_.entry(id).tag == nullptr) {
        const Call outer = calls_[id];
        read_operands(id, 0, symbol_begin);
        calls_[id] = outer;
        outcome = read_branch(from, attempt);
    }
    if (outcome == Outcome::absent) refuse_input();
    return outcome;
}

bool Parser::read_symbol(const Symbol& symbol, const Attempt& attempt, bool from_top) {
    switch (symbol.kind) {
        case Symbol::Kind::keyword:
        case Symbol::Kind::token: return read_tokens(Branch{&symbol}) != nullptr;
        case Symbol::Kind::self: return read_entry(attempt.entry, 0);
        case Symbol::Kind::next:
            return read_entry(attempt.entry, from_top ? 0 : attempt.next_level);
        case Symbol::Kind::entry:
            return read_entry(symbol.entry,
                              symbol.level && !from_top
                                  ? grammar_.entry(symbol.entry).level_named(*symbol.level)
                                  : 0);
        case Symbol::Kind::list: return read_list(symbol, attempt);
        case Symbol::Kind::option:
            emit(Op::option, read_symbol(*symbol.element, attempt) ? 1 : 0);
            return true;
        case Symbol::Kind::choice: {
            Attempt inner{
                .entry = attempt.entry, .next_level = 1, .last_level = 0, .begin = next_begin()};
            return read_branch(symbol.choices, inner) == Outcome::done;
        }
    }
    return false;
}

bool Parser::read_list(const Symbol& list, const Attempt& attempt) {
    std::size_t count = 0;
    for (std::uint32_t before = position();; before = position(), ++count) {
        if (count > 0 && list.separator != nullptr) {
            if (!read_symbol(*list.separator, attempt)) break;
            emit(Op::drop);
            if (!read_symbol(*list.element, attempt) && !read_symbol(*list.element, attempt, true))
                refuse_input();
        } else if (!read_symbol(*list.element, attempt)) {
            break;
        }
        const bool could_end = count == 0 && list.separator != nullptr;
        if (position() == before && !could_end)
            refuse_endless(formatted("a list in {}", grammar_.entry(attempt.entry).name));
    }
    if (count == 0 && list.needs_one) return false;
    emit(Op::list, count);
    return true;
}

// Tokens

/// Tokens that follow each other in just one rule are all looked at before any is read. It gives
/// the branch of the last, or null.
const Branch* Parser::read_tokens(const Branch& first) {
    if (!is_at(*first.symbol, 0)) {
        wanted_tokens_.push_back(first.symbol);
        return nullptr;
    }
    const Branch* last = &first;
    std::size_t count = 1;
    for (; last->only_next() != nullptr && last->only_next()->symbol->is_terminal(); ++count) {
        last = last->only_next();
        if (is_at(*last->symbol, count)) continue;
        if (count > nearest_miss_.distance) nearest_miss_ = {count, last->symbol};
        return nullptr;
    }
    for (; count > 0; --count) shift();
    return last;
}

bool Parser::is_at(const Symbol& terminal, std::size_t distance) {
    const Lexeme found = distance == 0 ? reader_.next() : reader_.look_ahead(distance);
    if (terminal.kind == Symbol::Kind::keyword)
        return found.token == TokenClass::keyword && found.keyword == terminal.keyword;
    if (found.token != terminal.token->token) return false;
    if (terminal.first_among.empty() && terminal.second_among.empty()) return true;
    const TokenTexts texts =
        texts_of(found.token, Location(reader_.source(), found.begin, found.end).text(),
                 reader_.value(distance));
    return is_among(terminal.first_among, texts.first) &&
           is_among(terminal.second_among, texts.second);
}

void Parser::shift() {
    const Lexeme& found = reader_.next();
    trace_.steps.push_back({Op::token, found.token,
                            static_cast<std::uint32_t>(trace_.literals.size()), found.begin,
                            found.end});
    if (found.token == TokenClass::string || found.token == TokenClass::character)
        trace_.literals.push_back(reader_.value(0));
    reader_.skip();
    forget_wanted();
}

void Parser::reduce(RuleId rule, std::uint32_t begin) {
    trace_.steps.push_back(
        {.op = Op::reduce, .operand = rule, .begin = begin, .end = std::max(begin, position())});
}

void Parser::emit(Op op, std::size_t operand) {
    trace_.steps.push_back({.op = op, .operand = static_cast<std::uint32_t>(operand)});
}

// Errors

void Parser::forget_wanted() {
    wanted_tokens_.clear();
    wanted_entries_.clear();
    nearest_miss_ = {};
}

void Parser::refuse_endless(std::string_view what) {
    throw Error(
        {reader_.source(), next_begin(), next_begin()},
        formatted("the grammar would never end here: {} comes round again without reading anything",
                  what));
}

void Parser::refuse_input() {
    // A rule that fitted for some tokens tells best what is wrong.
    if (const auto [distance, symbol] = nearest_miss_; distance > 0) {
        for (std::size_t i = 0; i < distance; ++i) shift();
        wanted_tokens_.push_back(symbol);
    }
    std::vector<std::string> names;
    for (const Entry* entry : wanted_entries_)
        names.emplace_back(entry->tag->language().sorts[entry->tag->root.sort].name);
    for (const Symbol* symbol : wanted_tokens_) names.push_back(describe(grammar_, *symbol));
    reader_.next();
    reader_.expected(names.empty() ? "something else" : one_of(std::move(names)));
    // g++ does not trust a virtual function never to return.
    std::terminate();
}

} // namespace quote::script::gram
