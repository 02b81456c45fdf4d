// The lexer's work on what stands between quotes.
#pragma once

#include "quote/detail/erlang/lexer/lexer.ipp"

namespace quote::erlang::detail {

inline void Lexer::unescape(std::size_t begin, std::size_t end, bool escapes) {
    const std::string_view text = text_.substr(0, end);
    for (std::size_t at = begin; at < end;) {
        const std::size_t first = at;
        // Each character that Erlang refuses starts with this byte.
        while (at < end && text[at] != '\\' && text[at] != '\xEF') ++at;
        buffer_.append(text, first, at - first);
        if (at == end) break;
        const detail::Character read = detail::read_character(text, at, escapes, options_.version);
        if (!read.is_valid) return fault(at, "this is not a character");
        append_utf8(buffer_, read.code);
        at = read.end;
    }
}

inline Ref Lexer::contents(std::size_t begin, std::size_t end, bool escapes) {
    buffer_.clear();
    unescape(begin, end, escapes);
    return Ref::of_text(buffer_);
}

inline Ref Lexer::fenced_contents(const lexical::StringShape& shape) {
    const std::size_t first = lexical::indentation_end(text_, shape.opening + shape.fence);
    if (text_[first] != '\n') fault(first, "nothing may follow the opening quotes on their line");
    const std::size_t closing = shape.end - shape.fence;
    const std::size_t last = text_.rfind('\n', closing) + 1;
    const std::string_view indentation = text_.substr(last, closing - last);
    buffer_.clear();
    for (std::size_t at = text_.find('\n', first) + 1; at < last;) {
        const std::size_t end = text_.find('\n', at) + 1;
        const std::string_view line = text_.substr(at, end - at);
        if (line.starts_with(indentation)) {
            at += indentation.size();
        } else if (line != "\n" && line != "\r\n") {
            fault(at, "this line is not indented like the closing quotes");
        }
        unescape(at, end, shape.escapes);
        at = end;
    }
    if (buffer_.ends_with('\n')) {
        buffer_.resize(buffer_.size() - (buffer_.ends_with("\r\n") ? 2 : 1));
    }
    return Ref::of_text(buffer_);
}

inline void Lexer::read_quoted_atom() {
    const std::size_t end = lexical::delimited_end(text_, at_ + 1, '\'', true);
    if (end == lexical::npos) {
        return fault(std::exchange(at_, text_.size()), "this atom never ends");
    }
    Ref name = contents(at_ + 1, end - 1, true);
    if (!erlang::is_atom(name.chars())) fault(at_, "an atom may have at most 255 characters");
    add("an atom"_t, end, std::move(name));
}

inline void Lexer::read_string() {
    const bool is_recent = options_.version.otp >= 27;
    const lexical::StringShape shape = lexical::string_shape(text_, at_, is_recent);
    if (shape.fence == 0) {
        return fault(std::exchange(at_, shape.opening), "this sigil has no string");
    }
    if (shape.end == lexical::npos) {
        return fault(std::exchange(at_, text_.size()), "this string never ends");
    }
    TokenKind kind = "a string"_t;
    if (shape.has_sigil) {
        const bool is_list = shape.sigil == "s" || shape.sigil == "S";
        kind = is_list ? "a string sigil"_t : "a binary sigil"_t;
        if (!is_list && !shape.sigil.empty() && shape.sigil != "b" && shape.sigil != "B") {
            fault(at_, "a sigil is one of ~, ~b, ~B, ~s and ~S");
        }
        if (lexical::name_end(text_, shape.end) > shape.end) {
            fault(shape.end, "a sigil cannot have a suffix");
        }
    }
    if (is_recent && byte_at(text_, shape.end) == '"') {
        fault(shape.end, "two strings need a space between them");
    }
    add(kind, shape.end,
        shape.fence > 1 ? fenced_contents(shape)
                        : contents(shape.opening + 1, shape.end - 1, shape.escapes));
    out_->tokens.back().detail = static_cast<std::uint8_t>(byte_at(shape.sigil, 0));
}

} // namespace quote::erlang::detail
