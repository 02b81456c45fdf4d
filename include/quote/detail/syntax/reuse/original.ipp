#pragma once

#include <algorithm>
#include <bit>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "quote/core/registry.hpp"
#include "quote/detail/core/source.ipp"
#include "quote/detail/syntax/reuse/reading.hpp"
#include "quote/detail/syntax/reuse/spelling.hpp"
#include "quote/detail/tree/admit.ipp"
#include "quote/detail/tree/comment.hpp"
#include "quote/detail/tree/origin.hpp"

namespace quote::detail {

QUOTE_API Ref keep_origin(const Ref& before, Ref after) {
    if (!before || !after || before.identical(after)) return after;
    const Ref& first = before.elements().front();
    const Span origin = first.span();
    const QuotationTag* tag =
        origin.source != nullptr ? origin.source->reading.tag.load() : nullptr;
    const auto is_new = [&](const Ref& it) { return it.span().source != origin.source; };
    if (tag == nullptr || !has_sort(first, tag->language(), tag->root.sort) ||
        !all_are(after, is_new)) {
        return after;
    }
    std::vector<Ref> items(after.elements().begin(), after.elements().end());
    items.front() = with_span(items.front(), {origin.source, origin.begin, origin.begin});
    return copy_run(items);
}

} // namespace quote::detail

namespace quote::detail::reuse {

/// A file of nothing but white space reads as this, since only a node can remember its source.
inline Ref blank_of(const Location& text) {
    return Comment::make(Ref::of_text(""), Comment::Style::source, Comment::Place::before, text);
}

QUOTE_API Copy copy_of(const Source& source) {
    return {{std::string(source.name()), std::string(source.text()), source.data()->first_line}};
}

QUOTE_API void note_copy(const Source& source, Copy copy) {
    const std::lock_guard lock(source.data()->reading.parsing);
    source.data()->reading.copy = std::make_shared<Copy>(std::move(copy));
}

QUOTE_API Ref note_reading(const Location& text, const QuotationTag& tag, int release, Ref tree) {
    const SourceData* source = text.source.data();
    const bool is_file =
        source != nullptr && text.begin == text.source.start() && text.end == source->text.size() &&
        std::ranges::count(tag.language().file_types, tag.name, &FileType::tag) > 0;
    if (!is_file) return tree;
    std::call_once(source->reading.noted, [&] {
        source->reading.release = release;
        source->reading.tag = &tag;
        ++Reading::alive;
    });
    return tree || source->text.empty() ? std::move(tree) : blank_of(text);
}

QUOTE_API const Original* Original::of(const SourceData* source, const Spelling& spelling) {
    const QuotationTag* tag = source != nullptr ? source->reading.tag.load() : nullptr;
    if (tag == nullptr || &tag->language() != &spelling.language) return nullptr;
    Reading& reading = source->reading;
    // An exception cannot pass through `call_once` in a program that links libgcc statically.
    const std::lock_guard lock(reading.parsing);
    if (!reading.original) {
        if (!reading.copy) {
            Copy copy = copy_of(Source(source));
            copy.items = spelling.parse(copy.source, *tag, reading.release);
            copy.lexed = spelling.tokens(copy.source, reading.release);
            reading.copy = std::make_shared<Copy>(std::move(copy));
        }
        const auto copy = std::static_pointer_cast<const Copy>(std::exchange(reading.copy, {}));
        reading.original = std::make_shared<Original>(source, *copy, spelling);
    }
    return static_cast<const Original*>(reading.original.get());
}

QUOTE_API Original::Original(const SourceData* source, const Copy& copy, const Spelling& spelling)
    : read_(source),
      copy_(copy.source),
      text_(copy_.text()),
      line_end_(byte_at(text_, text_.find('\n') - 1) == '\r' ? "\r\n" : "\n"),
      tag_(*source->reading.tag),
      release_(source->reading.release),
      has_terminators_(spelling.has_terminators()),
      items_(copy.items) {
    tokens_.reserve(copy.lexed.tokens.size());
    for (const Token& token : copy.lexed.tokens) tokens_.push_back({token.begin, token.end});
    tokens_.pop_back();
    number_nodes();
    index_nodes();
    renumberings_ = spelling.renumberings(*this);
}

// Nodes

inline void Original::number_nodes() {
    std::vector<Written> waiting;
    const auto wait_for = [&](const Ref& run, std::uint32_t parent) {
        const auto elements = run.elements();
        for (auto each = elements.rbegin(); each != elements.rend(); ++each) {
            if (belongs_to_language(*each)) waiting.push_back({&*each, parent, 0});
        }
    };
    nodes_.reserve(tokens_.size());
    for (wait_for(items_, none); !waiting.empty();) {
        const auto number = static_cast<std::uint32_t>(nodes_.size());
        const Ref& node = *waiting.back().node;
        nodes_.push_back({&node, waiting.back().parent, number + 1});
        waiting.pop_back();
        for (const Ref& comment : node.comments()) {
            if (!range_of(comment)) continue;
            comments_.push_back(
                {range_of(comment), number, comment.span().begin > node.span().begin});
        }
        const auto fields = node.fields();
        for (auto each = fields.rbegin(); each != fields.rend(); ++each) wait_for(*each, number);
    }
    for (auto each = nodes_.rbegin(); each != nodes_.rend(); ++each) {
        if (each->parent == none) continue;
        nodes_[each->parent].after = std::max(nodes_[each->parent].after, each->after);
    }
    std::ranges::sort(comments_, {}, [](const WrittenComment& it) { return it.range.begin; });
}

inline std::size_t Original::bucket_of(const Ref& node) const {
    const std::uint64_t key = std::uint64_t{node.span().begin} << 32 | node.span().end;
    return (key * 0x9E3779B97F4A7C15U >> 32) & (buckets_.size() - 1);
}

inline void Original::index_nodes() {
    buckets_.assign(std::bit_ceil(2 * nodes_.size() + 1), none);
    for (const Written& each : nodes_) {
        if (!range_of(*each.node)) continue;
        std::size_t at = bucket_of(*each.node);
        while (buckets_[at] != none) at = (at + 1) & (buckets_.size() - 1);
        buckets_[at] = number_of(each);
    }
}

QUOTE_API const Written* Original::find(const Ref& node) const {
    for (std::size_t at = bucket_of(node); buckets_[at] != none;
         at = (at + 1) & (buckets_.size() - 1)) {
        const Written& found = nodes_[buckets_[at]];
        if (found.node->identical(node) || pairs(node, *found.node)) return &found;
    }
    return nullptr;
}

QUOTE_API Range Original::extent(const Written& node) const {
    const Range own = range_of(*node.node);
    return has_terminators_ && node.parent == none ? Range{own.begin, token_from(own.end).end}
                                                   : own;
}

QUOTE_API Range Original::reach(const Written& node) const {
    Range all = extent(node);
    if (!node.node->holds_comments()) return all;
    const auto before = comments_before(node);
    for (auto it = before.rbegin(); it != before.rend(); ++it) {
        if (is_owner(node, *it) || skip_blanks(it->range.end) != all.begin) break;
        all.begin = it->range.begin;
    }
    for (const WrittenComment& it : comments_after(node)) {
        if (is_owner(node, it) || skip_blanks(all.end) != it.range.begin) break;
        all.end = it.range.end;
    }
    return all;
}

// Text

QUOTE_API Range Original::token_from(std::uint32_t offset) const {
    const auto found = std::ranges::lower_bound(tokens_, offset, {}, &Range::begin);
    const auto size = static_cast<std::uint32_t>(text_.size());
    return found != tokens_.end() ? *found : Range{size, size};
}

QUOTE_API Range Original::token_before(std::uint32_t offset) const {
    const auto found = std::ranges::lower_bound(tokens_, offset, {}, &Range::begin);
    return found != tokens_.begin() ? found[-1] : Range();
}

QUOTE_API bool Original::starts_unit(std::uint32_t offset) const {
    const std::size_t next = count_comments_before(offset);
    return token_from(offset).begin == offset ||
           (next < comments_.size() && comments_[next].range.begin == offset);
}

QUOTE_API std::string_view Original::margin(std::uint32_t offset) const {
    const std::string_view row = copy_.line_text(offset);
    return row.substr(0, row.find_first_not_of(" \t"));
}

QUOTE_API std::size_t Original::column(std::uint32_t offset) const {
    return static_cast<std::size_t>(text_.data() + offset - copy_.line_text(offset).data());
}

QUOTE_API bool Original::starts_line(std::uint32_t offset) const {
    return column(offset) == margin(offset).size();
}

QUOTE_API std::uint32_t Original::skip_blanks(std::uint32_t offset) const {
    while (offset < text_.size() && is_blank(text_[offset])) ++offset;
    return offset;
}

QUOTE_API std::uint32_t Original::skip_blanks_back(std::uint32_t offset) const {
    // A token may end with a space: `$ `.
    const std::uint32_t floor = token_before(offset).end;
    while (offset > floor && is_blank(text_[offset - 1])) --offset;
    return offset;
}

// Comments

inline std::size_t Original::count_comments_before(std::uint32_t offset) const {
    const auto begin_of = [](const WrittenComment& it) { return it.range.begin; };
    return static_cast<std::size_t>(std::ranges::lower_bound(comments_, offset, {}, begin_of) -
                                    comments_.begin());
}

QUOTE_API std::span<const WrittenComment> Original::comments_before(const Written& node) const {
    const std::size_t end = count_comments_before(node.node->span().begin);
    std::size_t first = end;
    while (first > 0 && is_within(node, comments_[first - 1])) --first;
    return std::span(comments_).subspan(first, end - first);
}

QUOTE_API std::span<const WrittenComment> Original::comments_after(const Written& node) const {
    const std::size_t first = count_comments_before(extent(node).end);
    std::size_t end = first;
    while (end < comments_.size() && is_within(node, comments_[end])) ++end;
    return std::span(comments_).subspan(first, end - first);
}

QUOTE_API std::string_view Original::comment_ending_at(std::uint32_t offset) const {
    const std::size_t count = count_comments_before(offset);
    const bool is_found = count > 0 && comments_[count - 1].range.end == offset;
    return is_found ? text(comments_[count - 1].range) : std::string_view();
}

QUOTE_API std::uint32_t Original::next_code(std::uint32_t offset) const {
    std::uint32_t start = token_from(offset).begin;
    for (std::size_t next = count_comments_before(start); next > 0; --next) {
        const WrittenComment& comment = comments_[next - 1];
        if (comment.follows || comment.range.begin < offset) break;
        start = comment.range.begin;
    }
    return start;
}

// Lines

inline std::size_t Original::count_renumberings(std::size_t line) const {
    return static_cast<std::size_t>(
        std::ranges::upper_bound(renumberings_, line, {}, &Renumbering::from) -
        renumberings_.begin());
}

QUOTE_API Line Original::line(std::size_t number) const {
    const std::size_t count = count_renumberings(number);
    if (count == 0) return {copy_.name(), number};
    const Renumbering& last = renumberings_[count - 1];
    return {last.file, last.line + (number - last.from)};
}

QUOTE_API bool Original::renumbers(Range range) const {
    return !renumberings_.empty() &&
           count_renumberings(copy_.line(range.begin)) != count_renumberings(copy_.line(range.end));
}

} // namespace quote::detail::reuse
