// Reads by a user's grammar. A rule is chosen by its first symbol, or its first tokens, and then
// must go on: nothing that was read is given back, so the time is linear.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "script/grammar/reader.hpp"
#include "script/grammar/trace.hpp"

namespace quote::script::gram {

class Parser {
public:
    Parser(const Grammar& grammar, Reader& reader)
        : grammar_(grammar),
          reader_(reader),
          calls_(grammar.entry_count()),
          trace_{reader.source()} {}

    /// Reads an entry, or throws. Text may follow it, unless its rule ends with EOI.
    Trace read(EntryId id) &&;
    /// Reads one rule that was added to a level of a built-in entry, if one is next. An operator's
    /// rule is given the operand that starts at `begin`.
    std::optional<Trace> read_added(EntryId id, std::size_t level, const Ref& operand,
                                    std::uint32_t begin) &&;

private:
    enum class Outcome : std::uint8_t {
        absent,
        done,
        /// The rule was read up to its last symbol, a SELF, which the entry's own loop is to read.
        waiting,
    };

    /// One attempt at the rules of a level.
    struct Attempt {
        EntryId entry;
        /// The levels that NEXT, and a SELF at the end, stand for.
        std::size_t next_level;
        std::size_t last_level;
        std::uint32_t begin;
        bool may_wait = false;
        /// With `Outcome::waiting`: the branch that the SELF follows.
        const Branch* before_self = nullptr;
    };

    /// A rule whose last operand is being read, and the level that was asked for before it.
    struct Waiting {
        const Branch* before_self;
        std::uint32_t begin;
        std::size_t level;
    };

    /// A token that was missing after others had fitted.
    struct Miss {
        std::size_t distance = 0;
        const Symbol* symbol = nullptr;
    };

    /// The innermost call of an entry.
    struct Call {
        std::uint32_t begin = UINT32_MAX;
        std::size_t level = 0;
    };

    bool read_entry(EntryId id, std::size_t level);
    bool read_operands(EntryId id, std::size_t level, std::optional<std::uint32_t> first_begin);
    Outcome read_prefix(std::size_t level, Attempt& attempt);
    Outcome read_suffix(std::size_t level, Attempt& attempt);
    void aim_at(std::size_t level, Attempt& attempt) const;

    Outcome read_branch(const Branch& from, Attempt& attempt, bool from_top = false);
    Outcome read_rest(const Branch& from, Attempt& attempt, std::uint32_t symbol_begin);
    bool read_symbol(const Symbol& symbol, const Attempt& attempt, bool from_top = false);
    bool read_list(const Symbol& list, const Attempt& attempt);
    const Branch* read_tokens(const Branch& first);
    bool is_at(const Symbol& terminal, std::size_t distance);
    void shift();

    std::uint32_t position() const { return reader_.previous_end(); }
    std::uint32_t next_begin() { return reader_.next_begin(); }
    void reduce(RuleId rule, std::uint32_t begin);
    void emit(TraceStep::Op op, std::size_t operand = 0);
    void forget_wanted();
    [[noreturn]] void refuse_endless(std::string_view what);
    [[noreturn]] void refuse_input();

    const Grammar& grammar_;
    Reader& reader_;
    std::vector<Call> calls_;
    std::vector<Waiting> waiting_;
    /// What was looked for since the last token was read.
    std::vector<const Symbol*> wanted_tokens_;
    std::vector<const Entry*> wanted_entries_;
    Miss nearest_miss_;
    Trace trace_;
};

} // namespace quote::script::gram
