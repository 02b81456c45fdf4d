#pragma once

#include <algorithm>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "quote/core/registry.hpp"
#include "quote/detail/core/source.ipp"
#include "quote/detail/syntax/reuse/loan.hpp"
#include "quote/detail/syntax/reuse/parts.ipp"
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

QUOTE_API Loan::Loan(const Source& source, const Ref& items) {
    Reading& reading = source.data()->reading;
    const std::lock_guard lock(reading.parsing);
    if (reading.copy || reading.original) return;
    reading.copy = std::make_shared<Copy>(Copy{source, items});
    source_ = source;
}

QUOTE_API Loan::~Loan() {
    if (source_.data() == nullptr) return;
    Reading& reading = source_.data()->reading;
    const std::lock_guard lock(reading.parsing);
    reading.copy.reset();
    reading.original.reset();
}

QUOTE_API bool Loan::is_proved() const {
    const void* file = source_.data() != nullptr ? source_.data()->reading.original.get() : nullptr;
    return file != nullptr && static_cast<const Original*>(file)->is_proved();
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
      lex_(spelling.lexer()),
      items_(copy.items) {
    find_parts();
    find_comments();
    // The tokens of a user's own syntax come with the copy.
    std::span<const Token> given = copy.lexed.tokens;
    for (std::size_t number = 0; number < parts_.size() && !is_lent(); ++number) {
        if (copy.lexed.tokens.empty()) {
            indexed(number);
            continue;
        }
        const auto end = std::ranges::lower_bound(given, end_of_part(number), {}, &Token::begin);
        index(parts_[number], {given.begin(), end});
        given = {end, given.end()};
    }
    renumberings_ = spelling.renumberings(*this);
}

// Nodes

QUOTE_API Range Original::extent(const Written& node) const {
    const Range own = range_of(*node.node);
    return has_terminators_ && node.to_parent == 0 ? Range{own.begin, token_from(own.end).end}
                                                   : own;
}

QUOTE_API Range Original::reach(const Written& node) const {
    Range all = extent(node);
    if (!node.node->holds_comments()) return all;
    const auto before = comments_before(node);
    for (auto it = before.rbegin(); it != before.rend(); ++it) {
        if (it->owner == &node || skip_blanks(it->range.end) != all.begin) break;
        all.begin = it->range.begin;
    }
    for (const WrittenComment& it : comments_after(node)) {
        if (it.owner == &node || skip_blanks(all.end) != it.range.begin) break;
        all.end = it.range.end;
    }
    return all;
}

// Text

QUOTE_API Range Original::token_from(std::uint32_t offset) const {
    for (std::size_t number = part_at(offset); number < parts_.size(); ++number) {
        const std::vector<Range>& tokens = indexed(number).tokens;
        const auto found = std::ranges::lower_bound(tokens, offset, {}, &Range::begin);
        if (found != tokens.end()) return *found;
    }
    const auto size = static_cast<std::uint32_t>(text_.size());
    return {size, size};
}

QUOTE_API Range Original::token_before(std::uint32_t offset) const {
    for (std::size_t count = part_at(offset) + 1; count > 0; --count) {
        const std::vector<Range>& tokens = indexed(count - 1).tokens;
        const auto found = std::ranges::lower_bound(tokens, offset, {}, &Range::begin);
        if (found != tokens.begin()) return found[-1];
    }
    return {};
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
    const std::size_t number = part_at(offset);
    const std::vector<Range>& tokens = indexed(number).tokens;
    const auto found = std::ranges::lower_bound(tokens, offset, {}, &Range::begin);
    std::uint32_t start = found != tokens.end() ? found->begin : end_of_part(number);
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
