#pragma once

#include <algorithm>
#include <array>
#include <functional>

#include "quote/detail/syntax/attach.hpp"
#include "quote/detail/tree/cells.ipp"

namespace quote::detail {

// Gaps

QUOTE_API std::size_t Gap::line_ends_before(std::size_t index) const {
    if (index == 0 && previous == nullptr) return 1;
    const std::size_t from = index > 0 ? comments[index - 1].end : previous->end;
    const std::size_t to = index < comments.size() ? comments[index].begin : next.begin;
    const std::string_view blank = source.text().substr(from, to - from);
    const std::size_t first = blank.find('\n');
    if (first == std::string_view::npos) return 0;
    return blank.find('\n', first + 1) == std::string_view::npos ? 1 : 2;
}

QUOTE_API std::size_t Gap::count_beside() const {
    std::size_t count = 0;
    while (count < comments.size() && line_ends_before(count) == 0) ++count;
    return count;
}

QUOTE_API Comment::Place Gap::place_behind(std::size_t index) const {
    using enum Comment::Place;
    return std::array{beside, Comment::Place::after, below}[line_ends_before(index)];
}

QUOTE_API Comment::Place Gap::place_in_front(std::size_t index) const {
    using enum Comment::Place;
    return std::array{ahead, Comment::Place::before, apart}[line_ends_before(index + 1)];
}

// Finding the nodes around a gap

/// Makes a node or a list safe to change in place, and says that it may hold comments.
inline Branch& take_over(Ref& value) {
    if (Cells::cell(value)->references > 1) {
        value = value.is_node() ? with_span(value, value.span()) : copy_run(value.elements());
    }
    Cells::cell(value)->holds_comments = true;
    return *Cells::branch(value);
}

inline void Attacher::add_run(const Part& run) {
    const SortInfo::Form form = language_->sorts[run.field.sort].form;
    if (run.field.shape > FieldInfo::list || form > SortInfo::items) return;
    if (!run.node() && form == SortInfo::items) frames_.back().empty_list = run;
    const std::size_t size = run.node().elements().size();
    Ref* const first = size > 1 ? take_over(*run.slot).words() : run.slot;
    for (Ref& element : std::span(first, size)) {
        if (!element.is_node()) continue;
        const Part part{&element, run.parent, run.field, run.depth};
        const Span span = element.span();
        if (!element.is_hole() && is_merged(part)) {
            merged_.push_back(part);
        } else if (span.source == source_ && span.begin < span.end) {
            parts_.push_back(part);
        }
    }
}

inline void Attacher::add_fields(const Part& whole) {
    if (whole.node().is_hole()) return;
    Ref* const fields = take_over(*whole.slot).words();
    const auto infos = info_of(whole.node()).fields;
    for (std::size_t i = 0; i < infos.size(); ++i) {
        add_run({fields + i, whole.slot, infos[i], whole.depth + 1});
    }
}

/// Opens the merged nodes, and puts all the children in the order of the source.
inline void Attacher::settle_parts() {
    while (!merged_.empty()) {
        const Part part = merged_.back();
        merged_.pop_back();
        add_fields(part);
    }
    const auto own = std::span(parts_).subspan(frames_.back().first);
    const auto starts_sooner = [](const Part& a, const Part& b) {
        return Cells::branch(a.node())->begin < Cells::branch(b.node())->begin;
    };
    if (!std::is_sorted(own.begin(), own.end(), starts_sooner)) {
        std::stable_sort(own.begin(), own.end(), starts_sooner);
    }
}

inline void Attacher::set_embedded_aside() {
    std::size_t kept = frames_.back().first + 1;
    for (std::size_t i = kept; i < parts_.size(); ++i) {
        const Span outer = parts_[kept - 1].node().span();
        const Span span = parts_[i].node().span();
        const bool is_embedded = outer.begin < span.begin && span.end < outer.end;
        (is_embedded ? embedded_.emplace_back() : parts_[kept++]) = parts_[i];
    }
    parts_.resize(std::min(kept, parts_.size()));
}

/// Looks for a child around `offset`, though `whole` itself begins later.
inline void Attacher::find_embedded_before(const Part& whole, std::uint32_t offset) {
    if (whole.node().is_hole()) return;
    const auto infos = info_of(whole.node()).fields;
    for (std::size_t i = 0; i < infos.size(); ++i) {
        const auto run = whole.node().fields()[i].elements();
        for (std::size_t at = 0; at < run.size() && run[at].span().source == source_; ++at) {
            if (run[at].span().begin >= offset) break;
            if (run[at].span().end <= offset) continue;
            Ref* const field = take_over(*whole.slot).words() + i;
            Ref* const slot = run.size() > 1 ? take_over(*field).words() + at : field;
            return embedded_.push_back({slot, whole.slot, infos[i], whole.depth + 1});
        }
    }
}

inline bool Attacher::open_embedded(std::uint32_t offset) {
    std::erase_if(embedded_, [&](const Part& it) { return it.node().span().end <= offset; });
    const auto around = std::ranges::find_if(
        embedded_, [&](const Part& it) { return it.node().span().begin < offset; });
    if (around == embedded_.end()) return false;
    const Part part = *around;
    embedded_.erase(around);
    open(part);
    return true;
}

inline void Attacher::open(const Part& whole) {
    frames_.push_back({.whole = whole, .first = parts_.size(), .next = parts_.size()});
    add_fields(whole);
    settle_parts();
}

/// Leaves the innermost node around `offset` open.
inline void Attacher::move_to(std::uint32_t offset) {
    while (frames_.size() > 1 && frames_.back().whole.node().span().end <= offset) {
        parts_.resize(frames_.back().first);
        frames_.pop_back();
    }
    for (;;) {
        if (open_embedded(offset)) set_embedded_aside();
        std::size_t& next = frames_.back().next;
        while (next < parts_.size() && parts_[next].node().span().end <= offset) ++next;
        if (next == parts_.size()) return;
        if (parts_[next].node().span().begin < offset) {
            open(Part(parts_[next]));
        } else {
            find_embedded_before(parts_[next], offset);
            if (!open_embedded(offset)) return;
        }
        set_embedded_aside();
    }
}

QUOTE_API Part Attacher::last_part(const Part& whole) {
    open(whole);
    const Part last = parts_.size() > frames_.back().first ? parts_.back() : Part();
    parts_.resize(frames_.back().first);
    frames_.pop_back();
    return last;
}

// Changing the tree

QUOTE_API void Attacher::give(const Part& owner, const TokenComment& comment, Comment::Style style,
                              Comment::Place place) {
    if (!owner) return;
    gifts_.push_back(
        {owner.slot, owner.depth,
         Comment::make(comment.contents, style, place, {source_, comment.begin, comment.end})});
}

/// `node` with comments, and otherwise just as the parser made it.
inline void annotate(Ref& node, Ref comments) {
    Cell header = *Cells::cell(node);
    header.references = 1;
    header.has_comments = header.holds_comments = true;
    node = with_comments(node, std::move(comments));
    *Cells::cell(node) = header;
}

/// A node moves when it takes comments, so those inside it are served first.
inline void Attacher::hand_over() {
    std::stable_sort(gifts_.begin(), gifts_.end(), [](const Gift& a, const Gift& b) {
        return a.depth != b.depth ? a.depth > b.depth : std::less<>()(a.slot, b.slot);
    });
    std::vector<Ref> own;
    for (Gift& gift : gifts_) {
        own.push_back(std::move(gift.comment));
        if (&gift != &gifts_.back() && (&gift)[1].slot == gift.slot) continue;
        Ref run = concatenate(own, own.size());
        *gift.slot ? annotate(*gift.slot, std::move(run)) : void(*gift.slot = std::move(run));
        own.clear();
    }
}

QUOTE_API void Attacher::attach(Ref& tree, const Language& language, FieldInfo root,
                                const Source& source, const Tokens& tokens) {
    if (tokens.comments.empty()) return;
    language_ = &language;
    source_ = source.data();
    const Part all{&tree, nullptr, root};
    frames_.push_back({.whole = tree.is_node() ? all : Part(), .first = 0, .next = 0});
    if (!tree) frames_.back().empty_list = all;
    add_run(all);
    settle_parts();

    for (std::span rest(tokens.comments); !rest.empty();) {
        const std::size_t index = rest.front().before;
        std::size_t count = 1;
        while (count < rest.size() && rest[count].before == index) ++count;
        move_to(rest.front().begin);
        const Frame& frame = frames_.back();
        place({.source = source,
               .comments = rest.first(count),
               .previous = index > 0 ? &tokens.tokens[index - 1] : nullptr,
               .next = tokens.tokens[index],
               .enclosing = frame.whole,
               .before = frame.next > frame.first ? parts_[frame.next - 1] : Part(),
               .after = frame.next < parts_.size() ? parts_[frame.next] : Part(),
               .empty_list = frame.empty_list});
        rest = rest.subspan(count);
    }
    hand_over();
}

} // namespace quote::detail
