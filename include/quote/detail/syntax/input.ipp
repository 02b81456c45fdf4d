#pragma once

#include <algorithm>
#include <cassert>
#include <memory>

#include "quote/core/text.hpp"
#include "quote/detail/syntax/forget.hpp"
#include "quote/detail/syntax/input.hpp"
#include "quote/detail/tree/cells.ipp"

namespace quote::detail::kit {

QUOTE_API Input::Input(Source source, Tokens tokens) {
    reset(std::move(source), std::move(tokens));
}

QUOTE_API Input::~Input() {
    if (source_credit_ > 0) release_source(source_.data(), source_credit_);
}

QUOTE_API Tokens Input::reset(Source source, Tokens tokens) {
    if (source != source_ && source_credit_ > 0) {
        release_source(source_.data(), std::exchange(source_credit_, 0));
    }
    source_ = std::move(source);
    std::swap(tokens_, tokens);
    next_ = tokens_.tokens.data();
    last_ = &tokens_.tokens.back();
    forgotten_count_ = 0;
    drop_to(0);
    pending.clear();
    tokens.tokens.clear();
    tokens.comments.clear();
    return tokens;
}

// Values

inline void Input::place(Ref&& value) {
    new (&values_[height_]) Ref(std::move(value));
    if (++height_ == fields_.size()) grow();
}

inline void Input::drop_to(std::size_t base) {
    while (height_ > base) values_[--height_] = Ref();
}

QUOTE_OUTLINED void Input::grow() {
    // A vector's spare capacity takes no memory until it is used.
    constexpr std::size_t longest_step = 1 << 14;
    values_.resize(height_ + std::min(height_, longest_step));
    fields_.resize(values_.size());
}

QUOTE_OUTLINED void Input::take_back(std::size_t height) { drop_to(height); }

QUOTE_OUTLINED void Input::shift() { place(Ref(next_++->value)); }

QUOTE_OUTLINED void Input::push(Ref value) { place(std::move(value)); }

QUOTE_OUTLINED void Input::gather(std::size_t base) {
    const std::span<Ref> runs(&values_[base], height_ - base);
    if (runs.size() == 1) return;
    if (runs.empty()) return place({});
    if (std::all_of(runs.begin(), runs.end(),
                    [](const Ref& run) { return run.kind() > kinds::comment; })) {
        // Plain nodes, as nearly always, need no flattening.
        Branch* list = new_list(kinds::list, runs.size());
        std::uninitialized_move(runs.begin(), runs.end(), list->words());
        height_ = base;
        return place(Cells::adopt(list));
    }
    Ref run = Ref::of_runs(runs);
    drop_to(base);
    place(std::move(run));
}

inline void Input::move_fields(std::size_t base, Ref* fields) {
    Ref* const values = values_.data();
    const FieldId* const places = fields_.data();
    for (std::size_t i = base, end = std::exchange(height_, base); i < end; ++i) {
        assert(std::count(places + base, places + end, places[i]) == 1 && "a field is set twice");
        new (fields + static_cast<std::size_t>(places[i])) Ref(std::move(values[i]));
    }
}

QUOTE_OUTLINED void Input::take(std::size_t base, Ref* fields) { move_fields(base, fields); }

QUOTE_OUTLINED void Input::prepare_for_nodes() {
    constexpr std::size_t bulk = 4096;
    retain_source(source_.data(), source_credit_ = bulk);
    const auto read = static_cast<std::size_t>(next_ - tokens_.tokens.data());
    if (!may_forget || !is_long() || read < forgotten_count_ + 2 * longest_rewind) return;
    forget(tokens_, std::exchange(forgotten_count_, read - longest_rewind), read - longest_rewind);
}

inline Branch* Input::new_node_at(Kind kind, std::size_t arity, Span span) {
    if (source_credit_ == 0) prepare_for_nodes();
    Branch* node = new_node(kind, arity, false, {source_.data(), span.begin, span.end});
    --source_credit_;
    return node;
}

QUOTE_OUTLINED Ref Input::make_node(Kind kind, std::span<Ref> fields, Span span) {
    Branch* node = new_node_at(kind, fields.size(), span);
    std::uninitialized_move(fields.begin(), fields.end(), node->words());
    return Cells::adopt(node);
}

QUOTE_OUTLINED void Input::reduce(Kind kind, std::size_t arity, std::size_t base,
                                  std::uint32_t begin) {
    Branch* node = new_node_at(kind, arity, span_from(begin));
    if (height_ - base < arity) std::uninitialized_value_construct_n(node->words(), arity);
    move_fields(base, node->words());
    place(Cells::adopt(node));
}

// Errors

QUOTE_OUTLINED void Input::expected(std::string_view what) const {
    constexpr std::size_t longest = 30;
    if (peek() == forgotten) {
        fail(tokens_.tokens[forgotten_count_].begin, "this is too long to be read a second way");
    }
    fail(formatted("expected {}, but found {}", what,
                   spelling().empty() ? "the end of the input" : quoted(spelling(), longest)));
}

QUOTE_OUTLINED void Input::expected_token(std::string_view wanted) const {
    const bool is_class = wanted.find(' ') != std::string_view::npos;
    expected(is_class ? std::string(wanted) : quoted(wanted));
}

QUOTE_OUTLINED void Input::fail(std::string_view message) const {
    throw Error({source_, next_->begin, next_->end}, std::string(message));
}

QUOTE_OUTLINED void Input::fail(std::uint32_t at, std::string_view message) const {
    throw Error({source_, at, at}, std::string(message));
}

} // namespace quote::detail::kit
