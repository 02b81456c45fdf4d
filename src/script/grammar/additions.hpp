// The rules that scripts add to OCaml's grammar, as the hook that its parser calls.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "quote/detail/syntax/added.hpp"
#include "script/grammar/parser.hpp"

namespace quote::script::gram {

/// No action runs while a file is parsed. Each use of a rule leaves an extension node in the tree,
/// for the macro expander to replace.
class Additions final : public detail::kit::AddedRules {
public:
    struct Use {
        /// The index of its grammar.
        std::size_t owner;
        /// The keyword that its rule starts with.
        std::string keyword;
        Trace trace;

        /// Those of the trace, as they stand in `node`, which is this use in the file's tree.
        std::vector<Ref> trees(const Ref& node) const;
    };

    /// Where two have a rule that fits, the later holds.
    explicit Additions(const std::vector<const Grammar*>& grammars);

    bool is_empty() const { return owners_.empty(); }
    /// Null unless `node` stands for a use.
    const Use* use_of(const Ref& node) const;

    void mark(const Source& source, detail::Tokens& lexed) override;
    Ref read(detail::kit::Input& input, SortId sort, bool as_atom) override;
    int operator_level(const detail::kit::Input& input, SortId sort) override;
    Ref read_operator(detail::kit::Input& input, SortId sort, const Ref& operand,
                      std::uint32_t begin) override;

private:
    struct Owner {
        std::size_t index;
        const Grammar* grammar;
        std::vector<EntryId> entries;
        Vocabulary vocabulary;
    };

    /// A level of a built-in entry.
    struct Place {
        const Owner* owner;
        EntryId entry;
        std::size_t level;

        const Entry& whole() const { return owner->grammar->entry(entry); }
        const Level& rules() const { return whole().levels[level]; }
    };

    /// The keywords that a rule starts with.
    struct Opening {
        std::vector<std::string_view> keywords;
        Place place;
        bool is_operator;
    };

    /// A built-in entry that a rule is reading. Levels that are added side by side have one
    /// strength, so this tells which of them its operators may have.
    struct Operand {
        std::uint32_t begin;
        const Entry* entry;
        std::size_t level;
    };

    class HostReader;

    void add_openings(const Place& place, bool is_operator);
    const Opening* opening_at(const detail::kit::Input& input, SortId sort, bool is_operator) const;
    Ref use(detail::kit::Input& input, const Place& place, const Ref& operand, std::uint32_t begin);

    std::vector<Owner> owners_;
    /// By their first keyword.
    std::multimap<std::string_view, Opening> openings_;
    std::vector<Operand> operands_;
    std::deque<Use> uses_;
};

} // namespace quote::script::gram
