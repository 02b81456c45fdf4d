// A file as it was read. Nodes do not say whether they changed, so the first time that one is
// printed its file is parsed again, to compare with, unless the first tree is on loan.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "quote/core/language.hpp"
#include "quote/detail/syntax/tokens.hpp"

namespace quote::detail::reuse {

class Spelling;
struct Copy;

struct Range {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    bool holds(Range inner) const { return begin <= inner.begin && inner.end <= end; }
    explicit operator bool() const { return end > begin; }
};

inline Range range_of(const Ref& node) { return {node.span().begin, node.span().end}; }

/// A node of the original tree. Those of one item lie in a row, parents first.
struct Written {
    const Ref* node;
    /// How far back its parent lies; 0 for an item.
    std::uint32_t to_parent;
    /// With its descendants.
    std::uint32_t count;
};

using Lex = Tokens (*)(const Location& text, int release);

struct WrittenComment {
    Range range;
    /// Null until its item is indexed.
    const Written* owner;
    bool follows;
};

/// The compiler takes the file's line `from` for `line` of `file`, and counts on from there.
struct Renumbering {
    std::size_t from;
    std::string file;
    std::size_t line;
};

/// A line as the compiler names it.
struct Line {
    std::string_view file;
    std::size_t number = 0;

    bool operator==(const Line&) const = default;
};

class Original {
public:
    QUOTE_API Original(const SourceData* source, const Copy& copy, const Spelling& spelling);

    /// Null unless `source` was read as a file of the language. It lives as long as `source`.
    QUOTE_API static const Original* of(const SourceData* source, const Spelling& spelling);

    /// The source that the nodes of the printed tree name, and the copy that those here do.
    const SourceData* read() const { return read_; }
    const Source& source() const { return copy_; }
    const QuotationTag& tag() const { return tag_; }
    int release() const { return release_; }
    const Ref& items() const { return items_; }
    /// For the holder of a Loan.
    void note_proof(bool is_proved) const {
        if (is_lent()) is_proved_ = is_proved;
    }
    bool is_proved() const { return is_proved_; }

    // Nodes

    /// Whether `node`, of the tree that is printed, was made from `old`.
    bool pairs(const Ref& node, const Ref& old) const {
        return node.kind() == old.kind() && is_at(node, old);
    }
    bool is_at(const Ref& node, const Ref& old) const {
        const Span now = node.span();
        const Span then = old.span();
        return now.begin == then.begin && now.end == then.end &&
               now.source == (then.source != nullptr ? read_ : nullptr);
    }
    bool holds(const Ref& node) const { return node.span().source == read_; }
    /// What `node`, of either tree, was read as; or null.
    QUOTE_API const Written* find(const Ref& node) const;
    static const Written* parent_of(const Written& node) {
        return node.to_parent != 0 ? &node - node.to_parent : nullptr;
    }
    /// Its span, and for an item the token that ends it.
    QUOTE_API Range extent(const Written& node) const;
    /// Its extent with the comments of its descendants that adjoin it, such as the doc comment of a
    /// type's last constructor.
    QUOTE_API Range reach(const Written& node) const;

    // Text

    std::string_view text() const { return text_; }
    std::string_view text(Range range) const {
        return text_.substr(range.begin, range.end - range.begin);
    }
    std::string_view line_end() const { return line_end_; }
    /// The first token that begins at `offset` or later; at the end, an empty range.
    QUOTE_API Range token_from(std::uint32_t offset) const;
    /// The last token that begins before `offset`; at the start, an empty range.
    QUOTE_API Range token_before(std::uint32_t offset) const;
    /// Whether a token or a comment begins here.
    QUOTE_API bool starts_unit(std::uint32_t offset) const;
    /// The spaces and tabs that start the line of `offset`.
    QUOTE_API std::string_view margin(std::uint32_t offset) const;
    QUOTE_API std::size_t column(std::uint32_t offset) const;
    QUOTE_API bool starts_line(std::uint32_t offset) const;
    /// `offset`, moved over any white space.
    QUOTE_API std::uint32_t skip_blanks(std::uint32_t offset) const;
    QUOTE_API std::uint32_t skip_blanks_back(std::uint32_t offset) const;

    // Comments

    /// Those of the node and its descendants that stand before its span, and after it.
    QUOTE_API std::span<const WrittenComment> comments_before(const Written& node) const;
    QUOTE_API std::span<const WrittenComment> comments_after(const Written& node) const;
    /// The text of the comment that ends at `offset`, if one does.
    QUOTE_API std::string_view comment_ending_at(std::uint32_t offset) const;
    /// The next token from `offset`, or the first of the comments that lead up to it.
    QUOTE_API std::uint32_t next_code(std::uint32_t offset) const;

    // Lines

    /// What the compiler calls the file's line `number`.
    QUOTE_API Line line(std::size_t number) const;
    Line line_at(std::uint32_t offset) const { return line(copy_.line(offset)); }
    /// Whether one of the file's own directives is in the range.
    QUOTE_API bool renumbers(Range range) const;

private:
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    /// The text from the start of one item to that of the next. Most are never looked into.
    struct Part {
        /// Null in a file that has no code.
        const Ref* item;
        std::uint32_t begin;
        bool is_indexed = false;
        std::vector<Range> tokens{};
        std::vector<Written> nodes{};
        /// The nodes' numbers, hashed by their spans.
        std::vector<std::uint32_t> buckets{};

        inline std::size_t bucket_of(const Ref& node) const;
        inline void number_nodes();
        inline void hash_nodes();
    };

    bool is_lent() const { return copy_.data() == read_; }
    inline void find_parts();
    inline void find_comments();
    inline std::size_t part_at(std::uint32_t offset) const;
    inline std::uint32_t end_of_part(std::size_t number) const;
    inline const Part& indexed(std::size_t number) const;
    inline void index(Part& part, std::span<const Token> tokens) const;
    inline std::size_t count_comments_before(std::uint32_t offset) const;
    inline std::size_t count_renumberings(std::size_t line) const;
    static bool is_within(const Written& node, const WrittenComment& comment) {
        return !std::less()(comment.owner, &node) && std::less()(comment.owner, &node + node.count);
    }

    const SourceData* read_;
    /// The source owns this, so the nodes here must keep another one alive, or be on loan.
    Source copy_;
    std::string_view text_;
    std::string_view line_end_;
    const QuotationTag& tag_;
    int release_;
    bool has_terminators_;
    Lex lex_;
    Ref items_;

    // Unless it is lent to one thread, nothing changes once it is made.
    mutable std::vector<Part> parts_;
    mutable std::vector<WrittenComment> comments_;
    mutable bool is_proved_ = false;
    std::vector<Renumbering> renumberings_;
};

} // namespace quote::detail::reuse
