#pragma once

#include "quote/detail/syntax/parser.hpp"
#include "quote/detail/tree/cells.ipp"

namespace quote::detail {

QUOTE_API Parser::Parser(Source source, Tokens input) {
    reset(std::move(source), std::move(input));
}

QUOTE_API Parser::~Parser() {
    if (source_credit_ > 0) release_source(source_.data(), source_credit_);
}

inline void Parser::place(Ref&& value) {
    new (free_++) Ref(std::move(value));
    if (free_ == values_.data() + values_.size()) grow();
}

inline void Parser::drop_to(std::size_t base) {
    while (height() > base) *--free_ = Ref();
}

QUOTE_OUTLINED void Parser::grow() {
    const std::size_t size = height();
    values_.resize(2 * size);
    free_ = values_.data() + size;
}

QUOTE_API Tokens Parser::reset(Source source, Tokens input) {
    if (source != source_ && source_credit_ > 0) {
        release_source(source_.data(), std::exchange(source_credit_, 0));
    }
    source_ = std::move(source);
    std::swap(input_, input);
    next_ = input_.tokens.data();
    last_ = &input_.tokens.back();
    next_comment_ = 0;
    commented_ = next_;
    drop_to(0);
    pending.clear();
    input.tokens.clear();
    input.comments.clear();
    return input;
}

QUOTE_OUTLINED void Parser::shift() { place(std::move(next_++->value)); }

QUOTE_OUTLINED void Parser::push(Ref value) { place(std::move(value)); }

QUOTE_OUTLINED void Parser::push_nothing(std::size_t count) {
    for (; count > 0; --count) place({});
}

QUOTE_OUTLINED void Parser::push_text(std::string_view text) { push(Ref::of_text(text)); }

QUOTE_OUTLINED Ref Parser::pop() { return std::move(*--free_); }

QUOTE_OUTLINED void Parser::reduce(Kind kind, std::size_t arity, std::uint32_t begin) {
    constexpr std::size_t bulk = 4096;
    if (source_credit_ == 0) retain_source(source_.data(), source_credit_ = bulk);
    Branch* node = new_node(kind, arity, false, span_from(begin));
    --source_credit_;
    free_ -= arity;
    for (std::size_t i = 0; i < arity; ++i) new (node->words() + i) Ref(std::move(free_[i]));
    place(Cells::adopt(node));
}

QUOTE_OUTLINED void Parser::reduce_run(std::size_t base) {
    const std::span<Ref> runs = values_from(base);
    if (runs.size() == 1) return;
    if (!runs.empty() && std::all_of(runs.begin(), runs.end(),
                                     [](const Ref& run) { return run.kind() > kinds::comment; })) {
        // Plain nodes, as nearly always, need no flattening.
        Branch* list = new_list(kinds::list, runs.size());
        std::uninitialized_move(runs.begin(), runs.end(), list->words());
        free_ = runs.data();
        return place(Cells::adopt(list));
    }
    Ref run = Ref::of_runs(runs);
    drop_to(base);
    place(std::move(run));
}

QUOTE_OUTLINED void Parser::push_waiting_comments(bool only_beside) {
    const auto index = static_cast<std::size_t>(next_ - input_.tokens.data());
    for (; next_comment_ < input_.comments.size(); ++next_comment_) {
        TokenComment& waiting = input_.comments[next_comment_];
        if (waiting.before > index) break;
        // One that stood before an earlier token is inside an expression, and is not kept.
        if (waiting.before < index) continue;
        if (only_beside && Comment(waiting.comment).place() != Comment::Place::beside) break;
        push(std::move(waiting.comment));
    }
    const bool all_done = next_comment_ == input_.comments.size();
    commented_ = all_done ? last_ + 1 : &input_.tokens[input_.comments[next_comment_].before];
}

QUOTE_API void Parser::expected(std::string_view what) const {
    constexpr std::size_t longest = 30;
    const std::string_view text = source_.text().substr(next_->begin, next_->end - next_->begin);
    fail(formatted("expected {}, but found {}", what,
                   text.empty() ? "the end of the input" : quote::quoted(text, longest)));
}

QUOTE_API void Parser::expected_token(std::string_view spelling) const {
    const bool is_class = spelling.find(' ') != std::string_view::npos;
    expected(is_class ? std::string(spelling) : quote::quoted(spelling));
}

QUOTE_API void Parser::fail(std::string_view message) const {
    throw Error({source_, next_->begin, next_->end}, std::string(message));
}

QUOTE_API void Parser::fail(std::uint32_t offset, std::string_view message) const {
    throw Error({source_, offset, offset}, std::string(message));
}

} // namespace quote::detail
