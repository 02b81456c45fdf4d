// A file as it was read. Nodes do not say whether they changed, so the first time that one is
// printed its file is parsed again, to compare with.
#pragma once

#include <cstdint>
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

/// A node of the original tree. They are numbered with parents first.
struct Written {
    const Ref* node;
    std::uint32_t parent;
    /// The number after that of its last descendant.
    std::uint32_t after;
};

struct WrittenComment {
    Range range;
    std::uint32_t owner;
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
    const Written* parent_of(const Written& node) const {
        return node.parent != none ? &nodes_[node.parent] : nullptr;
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
    bool is_owner(const Written& node, const WrittenComment& comment) const {
        return comment.owner == number_of(node);
    }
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

    inline void number_nodes();
    inline void index_nodes();
    inline std::size_t bucket_of(const Ref& node) const;
    inline std::size_t count_comments_before(std::uint32_t offset) const;
    inline std::size_t count_renumberings(std::size_t line) const;
    std::uint32_t number_of(const Written& node) const {
        return static_cast<std::uint32_t>(&node - nodes_.data());
    }
    bool is_within(const Written& node, const WrittenComment& comment) const {
        return number_of(node) <= comment.owner && comment.owner < node.after;
    }

    const SourceData* read_;
    /// The source owns this, so the nodes here must keep another one alive.
    Source copy_;
    std::string_view text_;
    std::string_view line_end_;
    const QuotationTag& tag_;
    int release_;
    bool has_terminators_;
    Ref items_;

    std::vector<Range> tokens_;
    std::vector<Written> nodes_;
    /// The nodes' numbers, hashed by their spans.
    std::vector<std::uint32_t> buckets_;
    std::vector<WrittenComment> comments_;
    std::vector<Renumbering> renumberings_;
};

} // namespace quote::detail::reuse
