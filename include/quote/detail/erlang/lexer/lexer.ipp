#pragma once

#include <algorithm>
#include <cstring>

#include "quote/detail/erlang/lexer/escapes.hpp"
#include "quote/detail/erlang/lexer/lexer.hpp"
#include "quote/detail/erlang/lexer/numbers.hpp"
#include "quote/detail/erlang/lexer/symbols.hpp"
#include "quote/detail/tree/comment.hpp"
#include "quote/erlang/names.hpp"

namespace quote::erlang::detail {

QUOTE_API Lexer::Lexer(const Location& text, const LexOptions& options)
    : source_(text.source),
      text_(text.source.text().substr(0, text.end)),
      at_(text.begin),
      options_(options),
      maybe_is_keyword_(options.version.otp >= 27) {
    find_bad_byte();
    if (at_ == source_.start() && text.text().starts_with("#!")) {
        at_ = lexical::line_end(text_, at_);
    }
}

inline void Lexer::find_bad_byte() {
    const std::size_t distance = find_invalid_utf8(text_.substr(at_));
    bad_byte_ = distance == lexical::npos ? distance : at_ + distance;
}

QUOTE_API bool Lexer::read_form(Tokens& tokens) {
    tokens.tokens.clear();
    out_ = &tokens;
    scan(true);
    return tokens.tokens.size() > 1;
}

QUOTE_API Tokens Lexer::read_all() {
    Tokens tokens;
    out_ = &tokens;
    scan(false);
    return tokens;
}

inline void Lexer::scan(bool one_form) {
    saw_macro_ = false;
    for (bool stopped = false; !stopped;) {
        std::size_t at = at_;
        while (at < text_.size() && static_cast<unsigned char>(text_[at]) <= ' ') ++at;
        at_ = at;
        if (at >= text_.size()) break;
        const auto c = static_cast<unsigned char>(text_[at]);
        if (const TokenKind kind = detail::lone_punctuation[c]; kind != 0) {
            add(kind, at + 1);
            continue;
        }
        if (lexical::ascii_name_chars[c] && c != '@') {
            is_digit(c) ? read_number() : read_name(is_lower(c) ? "an atom"_t : "a variable"_t);
            continue;
        }
        switch (c) {
            case '%': read_comment(); break;
            case '$': read_dollar(); break;
            case '\'': read_quoted_atom(); break;
            case '"': read_string(); break;
            case '~': options_.version.otp >= 27 ? read_string() : read_symbol(); break;
            case '.': stopped = read_dot() && one_form; break;
            case '?': saw_macro_ = true; [[fallthrough]];
            default: c < 0x7F ? read_symbol() : read_non_ascii();
        }
    }
    const std::uint32_t end = out_->tokens.empty() ? at_ : out_->tokens.back().end;
    out_->tokens.push_back({end_of_input, end, end});
    if (bad_byte_ < at_) {
        fault_ = "this is not UTF-8; a Latin-1 file must start with %% coding: latin-1";
        fault_at_ = bad_byte_;
        find_bad_byte();
    }
    if (!fault_.empty()) {
        throw Error({source_, fault_at_, fault_at_}, std::string(std::exchange(fault_, {})));
    }
}

inline Token& Lexer::add(TokenKind kind, std::size_t end) {
    Token& token = out_->tokens.emplace_back();
    token.kind = kind;
    token.begin = static_cast<std::uint32_t>(std::exchange(at_, end));
    token.end = static_cast<std::uint32_t>(end);
    return token;
}

inline void Lexer::add(TokenKind kind, std::size_t end, Ref value) {
    add(kind, end).value = std::move(value);
}

inline void Lexer::add(const detail::FixedToken& fixed, bool has_value) {
    Token& token = add(fixed.kind, at_ + fixed.spelling.size());
    token.level = static_cast<std::uint8_t>(fixed.level);
    if (has_value) token.value = Ref::of_short_text(fixed.bytes, fixed.spelling.size());
}

/// The next eight bytes, the first lowest.
inline std::uint64_t Lexer::next_bytes() const {
    std::uint64_t bytes = 0;
    if (text_.size() - at_ < sizeof bytes) return detail::packed(text_.substr(at_));
    std::memcpy(&bytes, text_.data() + at_, sizeof bytes);
    return bytes;
}

inline void Lexer::fault(std::size_t at, std::string_view message) {
    if (!fault_.empty()) return;
    fault_ = message;
    fault_at_ = at;
}

/// True for a full stop, which takes one space with it.
inline bool Lexer::read_dot() {
    const CodePoint next = decode_utf8(text_, at_ + 1);
    if (next.value != '%' && !lexical::is_space(next.value)) {
        read_symbol();
        return false;
    }
    add(full_stop, at_ + 1);
    if (next.value != '%' && at_ < text_.size()) at_ += next.size;
    return true;
}

inline void Lexer::read_name(TokenKind kind) {
    const std::size_t end = lexical::name_end(text_, at_);
    const std::string_view name(text_.data() + at_, end - at_);
    if (name.size() >= sizeof(std::uint64_t)) {
        if (name.size() > longest_atom && !erlang::is_atom(name)) {
            fault(at_, "a name may have at most 255 characters");
        }
        return add(kind, end, Ref::of_text(name));
    }
    const std::uint64_t bytes = next_bytes() & detail::mask_of(name.size());
    const detail::FixedToken* keyword = detail::find_fixed_token(bytes);
    if (keyword != nullptr && (keyword->since == 0 || maybe_is_keyword_)) {
        return add(*keyword, true);
    }
    add(kind, end, Ref::of_short_text(bytes, name.size()));
}

inline void Lexer::read_symbol() {
    const std::uint64_t bytes = next_bytes();
    for (const detail::FixedToken& symbol : detail::fixed_tokens_by_initial[bytes & 0x7F]) {
        if ((bytes & symbol.mask) == symbol.bytes && symbol.since <= options_.version.otp) {
            return add(symbol, symbol.is_operator);
        }
    }
}

inline void Lexer::read_non_ascii() {
    const CodePoint c = decode_utf8(text_, at_);
    if (lexical::starts_atom(c.value)) return read_name("an atom"_t);
    if (lexical::starts_variable(c.value)) return read_name("a variable"_t);
    if (!lexical::is_space(c.value)) {
        fault(at_, "this character can stand only in a string, a quoted atom or a comment");
    }
    at_ += std::max(c.size, 1U);
}

inline void Lexer::read_number() {
    const detail::NumberShape shape = detail::number_shape(text_, at_, options_.version);
    if (shape.fault != nullptr) fault(at_, shape.fault);
    add(shape.is_float ? "a float"_t : "an integer"_t, shape.end,
        Ref::of_text(text_.substr(at_, shape.end - at_)));
}

inline void Lexer::read_dollar() {
    if (options_.is_template && opens_hole(text_, at_)) return read_hole();
    const std::size_t first = at_ + (options_.is_template ? 2 : 1);
    const detail::Character read = detail::read_character(text_, first, true, options_.version);
    if (!read.is_valid) fault(at_, "this is not a character");
    const std::size_t doubled =
        options_.is_template ? lexical::template_character_end(text_, first) : 0;
    add("a character"_t, std::min(std::max(read.end, doubled), text_.size()),
        Ref::of_number(read.code));
}

inline void Lexer::read_hole() {
    if (next_hole_ == options_.holes.size() || options_.holes[next_hole_].begin != at_) {
        return fault(at_++, "a literal dollar is written $$");
    }
    const HoleSite& site = options_.holes[next_hole_];
    Ref hole = Hole::make(next_hole_++, site.tag, Location(source_, site.begin, site.end));
    if (static_cast<HoleTag>(site.tag) == HoleTag::comment ||
        static_cast<HoleTag>(site.tag) == HoleTag::doc) {
        return add_comment(std::move(hole), true, static_cast<HoleTag>(site.tag) == HoleTag::doc,
                           site.end);
    }
    add("a hole"_t, site.end, std::move(hole));
}

inline void Lexer::read_comment() {
    const std::size_t end = std::min(text_.find('\n', at_), text_.size());
    if (options_.keep_comments) {
        add_comment(Ref::of_text(trim(text_.substr(at_, end - at_))), false, false, end);
    }
    at_ = end;
}

inline void Lexer::add_comment(Ref text, bool is_hole, bool is_doc, std::size_t end) {
    using enum Comment::Place;
    const std::size_t last = out_->tokens.empty() ? at_ : out_->tokens.back().end;
    const bool follows_code = !out_->tokens.empty() &&
                              text_.substr(last, at_ - last).find('\n') == std::string_view::npos;
    const std::size_t next = lexical::skip_while(text_, end, lexical::is_space);
    const auto line_ends = std::count(text_.data() + end, text_.data() + next, '\n');
    Comment::Place place = line_ends > 1 ? apart : before;
    if (follows_code && !is_doc && (line_ends > 0 || next == text_.size())) place = beside;
    Comment::Style style = is_hole ? Comment::Style::plain : Comment::Style::source;
    if (is_doc) style = Comment::Style::doc;
    out_->comments.push_back({out_->tokens.size(), Comment::make(std::move(text), style, place,
                                                                 Location(source_, at_, end))});
    at_ = end;
}

} // namespace quote::erlang::detail

namespace quote::erlang {

QUOTE_API Source decoded(const Source& source) {
    if (!detail::declares_latin1(source.text())) return source;
    return {std::string(source.name()),
            detail::latin1_to_utf8(source.text().substr(source.start()))};
}

} // namespace quote::erlang

#include "quote/detail/erlang/lexer/strings.ipp"
