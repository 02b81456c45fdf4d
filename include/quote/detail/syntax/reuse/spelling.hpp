// A tree that was read from a file prints as its own bytes wherever it is unchanged. This is what
// that rule asks of a language's printer, and what it offers in return.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "quote/core/language.hpp"
#include "quote/detail/syntax/layout.hpp"
#include "quote/detail/syntax/reuse/original.hpp"

namespace quote::detail::reuse {

/// What a parent asks of its child, packed in the language's own way.
enum class Place : std::uint32_t {};

/// A node of the tree that is printed, and the one that it was read as.
struct Pair {
    const Ref& node;
    const Ref& old;
};

/// How the elements of a list are told apart.
struct Punctuation {
    /// Empty where a space is enough.
    std::string_view separator{};
    /// Whether the separator starts a line, as `|` does.
    bool leads = false;
    /// Whether each element has its own line.
    bool stacks = false;
    /// Whether the list can lose all its elements, and leave its parent's own syntax as it is.
    bool may_vanish = false;
    /// Whether a list that was empty goes at the very end of its parent.
    bool ends_parent = false;
};

/// What a printer asks while it lays out a new node.
class Keeper {
public:
    /// Whether the node can be written as the text that it was read from.
    virtual bool can_keep(const Ref& node, Place place) = 0;
    /// Leaves a gap for the text of the node that `can_keep` has just accepted. Its parentheses and
    /// its own comments are the printer's job.
    virtual void keep(Layout& out) = 0;
    /// False for a comment that the file's text brings with it.
    virtual bool shows(const Ref& comment) const = 0;

protected:
    ~Keeper() = default;
};

/// A new node to lay out, with its comments and any parentheses.
struct Request {
    const Ref& node;
    /// Nothing for a whole tree or run.
    std::optional<Place> place;
    /// A separator to write before it, after its comments.
    std::string_view lead;
    /// The text that it replaces.
    Span replaced;
    std::size_t width;
    Insertion& insertion;
    Keeper& keeper;
};

class Spelling {
public:
    explicit Spelling(const Language& of, const PrintSettings& with)
        : language(of), settings(with) {}

    const Language& language;
    const PrintSettings settings;

    // Reading

    virtual Ref parse(const Source& source, const QuotationTag& tag, int release) const = 0;
    virtual Lex lexer() const = 0;
    /// The file's own line directives, in order.
    virtual std::vector<Renumbering> renumberings(const Original& file) const = 0;
    /// Whether a token that is outside an item's span ends it.
    virtual bool has_terminators() const = 0;
    /// Whether the node's text is part of its parent's syntax and would mean something else alone,
    /// as the `x = e` of `let f x = e` would.
    virtual bool is_merged(const Written& node, const Original& file) const = 0;
    /// Whether the text around the children of `pair.old` is right for those of `pair.node` too.
    virtual bool is_spelled_alike(Pair pair) const = 0;
    /// Whether the text of a node that is not merged can stand in this place.
    virtual bool suits(const Written& node, const Original& file, Place place) const = 0;

    // Proving

    /// A short item that gets on with its neighbours no better than `item`. Empty if the rest of
    /// the file cannot be read without that very item.
    virtual std::string_view stand_in(const Ref& item, SortId sort) const = 0;
    /// Whether the text of a whole node could yet run on into what follows it.
    virtual bool is_open_ended(std::string_view text) const = 0;
    /// What reads this node, if its text is read the same alone as in any place; or null.
    virtual const QuotationTag* unit_tag(const Ref& node) const = 0;
    /// Whether all that is laid out afresh reads back as the very same tree.
    virtual bool prints_exactly() const = 0;
    /// What reads a text alone just as it is read between parentheses in `place`; or null.
    virtual const QuotationTag* tag_at(Place place) const = 0;

    // Places

    /// `child` is the very field of `parent.node`, or the very element of one.
    virtual Place place_of(Pair parent, const Ref& child, FieldInfo field, Place whole) const = 0;
    virtual Place place_of_item(SortId sort) const = 0;
    /// The same place between parentheses.
    virtual Place enclosed(Place place) const = 0;
    virtual bool needs_parentheses(const Ref& node, Place place) const = 0;
    /// Whether these two tokens do nothing but group what is between them.
    virtual bool groups(std::string_view opener, std::string_view closer) const = 0;

    // Lists

    /// Nothing if the list cannot change its length alone. A file's items have no `parent`.
    virtual std::optional<Punctuation> punctuation(const Ref& parent, FieldInfo field) const = 0;
    /// Among items, whether this one needs the separator before it.
    virtual bool needs_separator(const Ref& item) const = 0;

    // Writing

    /// Whether a text of this sort is one word, which `lay_out` can write.
    virtual bool is_name(SortId sort) const = 0;
    /// Whether the two bytes need a space between them, lest they be read as one token.
    virtual bool joins(char last, char next) const = 0;
    virtual bool is_line_comment(std::string_view comment) const = 0;
    virtual std::string directive(std::string_view file, std::size_t line) const = 0;
    virtual bool directs_inside_items() const = 0;
    virtual void lay_out(const Request& request) const = 0;
    virtual void print_afresh(const Ref& tree, Sink sink) const = 0;

protected:
    ~Spelling() = default;
};

struct Reprinted {
    std::string text;
    /// Whether it is all of one file, edited, and so has that file's encoding.
    bool is_file = false;
};

/// Nothing if the tree is to be laid out afresh: it holds no text of a file, or the settings say
/// so.
QUOTE_API std::optional<Reprinted> reprint(const Ref& tree, const Spelling& spelling);

} // namespace quote::detail::reuse
