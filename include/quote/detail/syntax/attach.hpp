// Gives comments to the nodes of a tree that was just read, by their positions. No grammar knows of
// comments, and only the nodes around one are looked at.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "quote/core/language.hpp"
#include "quote/detail/syntax/tokens.hpp"
#include "quote/detail/tree/comment.hpp"

namespace quote::detail {

/// A node in its place, or none.
struct Part {
    Ref* slot = nullptr;
    /// Null at the root.
    const Ref* parent = nullptr;
    FieldInfo field{};
    std::uint32_t depth = 0;

    explicit operator bool() const { return slot != nullptr; }
    const Ref& node() const { return *slot; }
    bool is_listed_with(const Part& other) const {
        return slot != nullptr && other && parent == other.parent &&
               field.shape == FieldInfo::list && field.sort == other.field.sort;
    }
};

/// The comments between two tokens.
struct Gap {
    const Source& source;
    std::span<const TokenComment> comments;
    /// Null at the start of the input.
    const Token* previous;
    const Token& next;
    /// The innermost node around them, and its children on either side.
    Part enclosing, before, after;
    /// A list of the enclosing node that is empty, and may hold comments alone.
    Part empty_list;

    /// Up to two, before a comment, or before the next token if `index` is past the last.
    QUOTE_API std::size_t line_ends_before(std::size_t index) const;
    /// How many comments share the line of the previous token.
    QUOTE_API std::size_t count_beside() const;
    /// The place of a comment if it goes with what precedes it, and if with what follows it.
    QUOTE_API Comment::Place place_behind(std::size_t index) const;
    QUOTE_API Comment::Place place_in_front(std::size_t index) const;
};

/// A language says which node of a gap takes each comment.
class Attacher {
public:
    virtual ~Attacher() = default;

    /// `tree` was read from `tokens` as a `root`, and nothing else may refer to it yet.
    QUOTE_API void attach(Ref& tree, const Language& language, FieldInfo root, const Source& source,
                          const Tokens& tokens);

protected:
    /// Whether a node is written as a part of its parent, so that its children stand in for it.
    virtual bool is_merged(const Part& part) const = 0;
    /// Calls `give` for each comment.
    virtual void place(const Gap& gap) = 0;

    QUOTE_API void give(const Part& owner, const TokenComment& comment, Comment::Style style,
                        Comment::Place place);
    /// The child that ends last.
    QUOTE_API Part last_part(const Part& whole);

private:
    struct Frame {
        Part whole;
        Part empty_list{};
        /// Where its children start in `parts_`, and the first that does not end before the gap.
        std::size_t first;
        std::size_t next;
    };
    struct Gift {
        Ref* slot;
        std::uint32_t depth;
        Ref comment;
    };

    inline void open(const Part& whole);
    inline void add_fields(const Part& whole);
    inline void add_run(const Part& run);
    inline void settle_parts();
    inline void set_embedded_aside();
    inline void find_embedded_before(const Part& whole, std::uint32_t offset);
    inline bool open_embedded(std::uint32_t offset);
    inline void move_to(std::uint32_t offset);
    inline void hand_over();

    const Language* language_ = nullptr;
    const SourceData* source_ = nullptr;
    std::vector<Frame> frames_;
    std::vector<Part> parts_;
    std::vector<Part> merged_;
    /// Parts that are written inside a sibling or before their parent, as are the attributes of
    /// `match[@a] x with` and `let[@a] x = 1`.
    std::vector<Part> embedded_;
    std::vector<Gift> gifts_;
};

} // namespace quote::detail
