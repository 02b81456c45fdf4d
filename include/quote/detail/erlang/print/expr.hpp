// Calls, funs and the expressions that hold clauses.
#pragma once

#include "quote/detail/erlang/print/printer.hpp"

namespace quote::erlang::detail::printing {

inline void Printer::write(const Call& it) {
    print(it.function);
    enclosed("(", it.arguments, ")", Packing::call);
}

inline void Printer::write(const Remote& it) {
    print(it.module);
    text(":");
    print(it.function);
}

// A construct that ends in `end` is one box, whose keywords stand one step to the left.

inline void Printer::below(std::string_view word, const Ref& run, std::string_view separator) {
    text(word);
    if (run) newline();
    separator == ";" ? clauses(run) : stacked(run, separator);
}

/// An empty one is left out.
inline void Printer::section(std::string_view word, const Ref& run, std::string_view separator) {
    if (!run) return;
    newline(-indent);
    below(word, run, separator);
}

inline void Printer::end() {
    space(-indent);
    text("end");
    close();
}

inline void Printer::write(const Block& it) {
    open(Breaks::together);
    below("begin", it.body, ",");
    end();
}

inline void Printer::write(const If& it) {
    open(Breaks::together);
    below("if", it.clauses, ";");
    end();
}

inline void Printer::write(const Case& it) {
    open(Breaks::together);
    between("case", it.subject, "of");
    below("", it.clauses, ";");
    end();
}

inline void Printer::write(const Receive& it) {
    open(Breaks::together);
    below("receive", it.clauses, ";");
    if (it.timeout) {
        newline(-indent);
        text("after ");
        print(it.timeout);
        below(" ->", it.after, ",");
    }
    end();
}

inline void Printer::write(const Try& it) {
    open(Breaks::together);
    if (it.clauses && it.body.size() == 1 && it.body.comments().empty()) {
        between("try", it.body, "of");
        below("", it.clauses, ";");
    } else {
        below("try", it.body, ",");
        section("of", it.clauses, ";");
    }
    section("catch", it.handlers, ";");
    section("after", it.after, ",");
    end();
}

inline void Printer::write(const Maybe& it) {
    if (lacks_maybe_) {
        throw Error(here_.node->location(),
                    "for maybe, this module needs -feature(maybe_expr, enable)");
    }
    open(Breaks::together);
    below("maybe", it.body, ",");
    section("else", it.otherwise, ";");
    end();
}

inline void Printer::write(const MaybeMatch& it) {
    print(it.pattern);
    operand_after(" ?=", it.value);
}

inline void Printer::write(const Fun& it) {
    open(Breaks::together);
    if (const auto* only = only_clause(it)) {
        text(only->name ? "fun " : "fun");
        print(it.clauses);
    } else {
        below("fun", it.clauses, ";");
    }
    end();
}

inline void Printer::write(const LocalFun& it) {
    text("fun ");
    name(it.name);
    text("/");
    print(it.arity);
}

inline void Printer::write(const RemoteFun& it) {
    text("fun ");
    name(it.module);
    text(":");
    name(it.name);
    text("/");
    print(it.arity);
}

} // namespace quote::erlang::detail::printing
