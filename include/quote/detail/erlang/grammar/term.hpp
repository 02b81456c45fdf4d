// Terms as `file:consult` reads them. Tuples and lists take no recursion here, since each element
// of a list in the abstract format is one level deeper.
#pragma once

#include <vector>

#include "quote/detail/erlang/grammar/expr.hpp"

namespace quote::erlang::detail::grammar {

class TermReader {
public:
    explicit TermReader(Parser& parser) : parser_(parser) {}

    void read() {
        do {
            if (!start()) continue;
            while (!open_.empty() && !parser_.skip(","_t)) close();
        } while (!open_.empty());
    }

private:
    struct Open {
        bool is_list;
        std::size_t base;
        std::uint32_t begin;
    };

    /// Reads a whole term, or returns false after the bracket that opens one.
    bool start() {
        const bool is_list = parser_.peek() == "["_t;
        if ((!is_list && parser_.peek() != "{"_t) || parser_.peek(1) == (is_list ? "]"_t : "}"_t)) {
            expect<named<"a term", expr>>(parser_);
            return true;
        }
        open_.push_back({is_list, parser_.height(), parser_.offset()});
        parser_.skip();
        return false;
    }

    void close() {
        const auto [is_list, base, begin] = open_.back();
        open_.pop_back();
        parser_.reduce_run(base);
        if (!is_list) {
            expect<token<"}">>(parser_);
            return parser_.reduce<Tuple>(begin);
        }
        expect<maybe<token<"|">, expr>, marked<"]">>(parser_);
        reduce_cells(parser_, {&begin, 1}, parser_.pop());
    }

    Parser& parser_;
    std::vector<Open> open_;
};

} // namespace quote::erlang::detail::grammar
