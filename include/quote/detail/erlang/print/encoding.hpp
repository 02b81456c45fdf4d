#pragma once

#include <string>
#include <utility>

#include "quote/detail/erlang/lexer/escapes.hpp"
#include "quote/detail/syntax/layout.hpp"

namespace quote::erlang::detail {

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
