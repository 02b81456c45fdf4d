#pragma once

#include <algorithm>
#include <string>
#include <utility>

#include "quote/core/text.hpp"
#include "quote/detail/erlang/lexer/escapes.hpp"
#include "quote/detail/syntax/layout.hpp"

namespace quote::erlang::detail {

/// Beyond Latin-1, a character can only be in a literal or a comment, where an escape will do.
inline std::string as_latin1(std::string_view utf8) {
    std::string bytes;
    for (std::size_t at = 0; at < utf8.size();) {
        const CodePoint c = decode_utf8(utf8, at);
        c.value > 0xFF ? bytes += code_escape(c.value) : bytes += static_cast<char>(c.value);
        at += std::max(c.size, 1U);
    }
    return bytes;
}

/// Holds back the start of the output, in case it happens to say `coding: latin-1`.
class EncodingGuard {
public:
    explicit EncodingGuard(Sink sink) : sink_(sink) {}

    void operator()(std::string_view piece) {
        if (is_decided_) return sink_(piece);
        start_ += piece;
        if (start_.size() >= encoding_reach) release();
    }

    void release() {
        if (std::exchange(is_decided_, true)) return;
        if (declares_latin1(start_)) sink_("%% coding: utf-8\n");
        sink_(start_);
    }

private:
    Sink sink_;
    std::string start_;
    bool is_decided_ = false;
};

} // namespace quote::erlang::detail
