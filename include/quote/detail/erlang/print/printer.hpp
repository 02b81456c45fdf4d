// The printer's state and plumbing. Its members for each kind of syntax are in the files beside it.
#pragma once

#include <string>
#include <vector>

#include "quote/core/error.hpp"
#include "quote/core/stack.hpp"
#include "quote/detail/erlang/checks/checks.hpp"
#include "quote/detail/erlang/lexer/escapes.hpp"
#include "quote/detail/erlang/nodes.hpp"
#include "quote/detail/erlang/precedence.hpp"
#include "quote/detail/syntax/layout.hpp"
#include "quote/detail/tree/comment.hpp"
#include "quote/erlang/print.hpp"

namespace quote::erlang::detail {

/// Where an expression stands.
struct Context {
    /// Anything looser needs parentheses.
    Level level = Level::loosest;
    /// Whether an operator follows, which a `catch` would swallow: `(catch f()) + 1` needs its
    /// parentheses, and `1 + catch f()` needs none.
    bool followed = false;
};

inline bool has_comment_before(const Ref& node) {
    return !node.comments().empty() && !Comment(node.comments()[0]).follows();
}

class Printer {
public:
    Printer(Sink sink, const PrintOptions& options)
        : out_(sink, options.width), options_(options) {}

    inline void any(const Ref& tree);

private:
    static constexpr int indent = 4;
    using Part = void (Printer::*)(const Ref&);

    // literal.hpp
    inline void atom(std::string_view word);
    inline void variable(std::string_view word);
    inline void name(const Ref& word);
    inline void number(const Ref& node);
    inline void string(std::string_view value, bool bytes = false);
    inline bool literal(const Ref& node);

    // expr.hpp
    void element(const Ref& node) { expr(node); }
    inline void expr(const Ref& node, Context context = {});
    inline void bare_expr(const Ref& node, Context context);
    inline void left_chain(const Ref& node, Context context);
    inline void right_chain(const Ref& node, Context context);
    inline void prefix(const Ref& node);
    inline void prefix_chain(const Ref& node, Context context);
    inline void value_after(std::string_view symbol, const Ref& value,
                            Part part = &Printer::element, int by = indent);
    inline void block(std::string_view opening, const Ref& run);
    inline void section(std::string_view keyword, const Ref& run);
    inline void end();
    inline void receive(const Receive& node);
    inline void try_expr(const Try& node);
    inline void fun(const Fun& node);

    // data.hpp
    inline void data(const Ref& node);
    inline void enclosed(std::string_view opening, const Ref& run, std::string_view closing,
                         Part part = &Printer::element, const Ref& tail = {});
    inline void record_use(const Ref& name_part, const Ref& node);
    inline void access_chain(const Ref& node);
    inline void segment(const Ref& node);
    inline void field(const Ref& node);
    inline void comprehension(const Ref& node, std::string_view opening, std::string_view closing,
                              Part part);
    void primary(const Ref& node) { expr(node, {Level::primary}); }
    inline void qualifier(const Ref& node);

    // clause.hpp
    inline void clauses(const Ref& run);
    inline void clause(const Ref& node);
    inline void clause_head(const Ref& node);
    inline void guard(const Ref& node);
    inline void body(const Ref& run);

    // type.hpp
    void type_element(const Ref& node) { type(node); }
    inline void type(const Ref& node, Level level = Level::loosest);
    inline void bare_type(const Ref& node);
    inline void union_type(const Union& node);
    inline void infix_type(const Ref& node);
    inline void binary_type(const BinaryType& node);
    inline void function_type(const Ref& node, int by);
    inline void signature(const Ref& node);

    // form.hpp
    inline void forms(std::span<const Ref> run);
    inline void form(const Ref& node);
    inline void note_features(const Ref& form);
    inline void attribute(const Attribute& node);
    inline void record_definition(const RecordDefinition& node);
    inline void spec(const Spec& node);

    // macro.hpp
    inline void macro_name(std::string_view text);
    inline void macro_syntax(const Ref& node);
    inline void replacement(const Ref& node);
    inline void define(const Define& node);

    // comment.hpp
    inline void comment(const Ref& node);
    inline void comments_before(const Ref& node);
    inline void comments_after(const Ref& node);
    inline void flush_comments();

    // lines.hpp
    inline void direct(const Ref& form);
    inline void follow_file_attribute(const Ref& form);
    inline void advance(const Span& span);
    inline void advance_to_operator(const Ref& node, const Ref& at);

    void text(std::string_view ascii) { out_.text(ascii); }
    void open(Breaks breaks, int by = indent) { out_.open(breaks, by); }
    void close() { out_.close(); }

    /// Where lines follow the source, a break is just what it would be on one line.
    bool may_break(std::string_view otherwise) {
        if (!waiting_.empty()) flush_comments();
        if (follows_lines_) text(otherwise);
        return !follows_lines_;
    }
    void space(int by = 0) {
        if (may_break(" ")) out_.space(by);
    }
    void cut(int by = 0) {
        if (may_break("")) out_.cut(by);
    }
    void hug() {
        if (may_break(" ")) out_.hug();
    }
    void newline(int by = 0) {
        if (may_break(" ")) out_.newline(by);
    }

    /// Each element with its comments, and `between` called between two.
    template <class Between>
    void each(const Ref& run, Part part, Between between) {
        const auto elements = run.elements();
        for (const Ref& node : elements) {
            if (&node != elements.data()) between();
            const bool has_comments = !node.comments().empty();
            if (has_comments) comments_before(node);
            (this->*part)(node);
            if (has_comments) comments_after(node);
        }
    }
    void separated(const Ref& run, std::string_view separator, Part part) {
        each(run, part, [&] {
            text(separator);
            space();
        });
    }

    void enter(const Ref& node) {
        if (stack_is_low()) throw Error(node.location(), too_deep);
        if (follows_lines_) advance(node.span());
    }

    Layout out_;
    PrintOptions options_;
    std::string buffer_;
    /// The operators of the chains that are being printed.
    std::vector<const Ref*> spine_;
    /// Comments that go at the end of this line, after any punctuation that is still to come.
    std::vector<Ref> waiting_;

    bool lacks_maybe_ = false;

    bool follows_lines_ = false;
    /// Only code from this part of the source decides lines; the rest was spliced into it.
    Span window_;
    std::int64_t line_ = 0;
    /// What the last `-file` attribute of a source says its lines are.
    struct Renaming {
        const void* source;
        Source name;
        std::int64_t shift;
    };
    std::vector<Renaming> renamings_;
    std::int64_t shift_ = 0;
};

} // namespace quote::erlang::detail
