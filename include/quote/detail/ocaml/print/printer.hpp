// The printer's parts, each defined in the file of the same name as its nodes.
#pragma once

#include <string_view>
#include <vector>

#include "quote/core/error.hpp"
#include "quote/core/stack.hpp"
#include "quote/detail/ocaml/precedence.hpp"
#include "quote/detail/syntax/layout.hpp"
#include "quote/detail/tree/comment.hpp"
#include "quote/ocaml/ast.hpp"
#include "quote/ocaml/holes.hpp"
#include "quote/ocaml/print.hpp"

namespace quote::ocaml::detail {

/// An expression's context, with what its layout needs to know.
struct Position : Context {
    /// The chain whose box is open, and which this expression may go on with.
    Level chain = level::none;
    /// False for a left operand, whose comments would be read back as those of the whole.
    bool shows_comments = true;
};

/// What is left of an expression once all but its last operand is written. Chains go on through
/// these, and so take no stack.
struct Tail {
    const Ref* expression = nullptr;
    Position position{};
};

/// How a list treats the comments of its elements.
enum class Spacing : std::uint8_t {
    /// Blank lines are kept, and a doc comment comes before what it documents.
    items,
    /// A doc comment comes after its constructor or field.
    declarations,
    /// Nothing here can be documented, so a doc comment is written as a plain one.
    code,
};

class Printer {
public:
    Printer(Sink sink, const PrintOptions& options)
        : out_(sink, options.width), options_(options) {}

    void root(const Ref& tree);

private:
    // common
    void text(std::string_view ascii) { out_.text(ascii); }
    void enter(const Ref& node);
    void require(const Ref& node, Version needed, std::string_view what) const;
    void keyword(std::string_view word);
    void symbol(std::string_view spelling);
    void name(const Ref& word);
    void value_name(const Ref& word);
    void constructor_name(const Ref& word);
    void module_name(const Ref& word);
    void path(const Ref& node, void (Printer::*last)(const Ref&) = &Printer::name);
    bool literal(const Ref& node);
    void string_literal(std::string_view value);
    void attribute(const char* opener, const Ref& node);
    void attributes(const Ref& run, const char* opener = "[@");
    void item_attributes(const Ref& run) { attributes(run, "[@@"); }
    void payload(const Ref& node);

    // comment
    void comment(const Ref& node, Spacing spacing, bool ends_line);
    void moved_comment(const Ref& node);
    void comments_before(const Ref& node, Spacing spacing);
    void comments_after(const Ref& node, Spacing spacing);

    template <class Each, class Between>
    requires std::invocable<Each, const Ref&>
    void separated(const Ref& run, Each each, Between between) {
        bool is_first = true;
        for (const Ref& element : run.elements()) {
            if (!std::exchange(is_first, false)) between();
            each(element);
        }
    }
    /// With `separator` and then a break between the elements.
    template <class Each>
    void separated(const Ref& run, std::string_view separator, Each each) {
        separated(run, each, [&] {
            text(separator);
            out_.space();
        });
    }
    /// In the box that is open, each on its own line if that box is broken.
    template <class Each>
    void semicolon_list(const Ref& run, Spacing spacing, bool ends_open, Each each) {
        const auto elements = run.elements();
        for (const Ref& element : elements) {
            const bool is_last = &element == &elements.back() && !ends_open;
            if (&element != elements.data()) out_.space();
            comments_before(element, spacing);
            each(element, is_last);
            is_last ? out_.if_broken(";") : text(";");
            comments_after(element, spacing);
        }
    }
    /// `{ a; b }`, or with a line for each brace and element.
    template <class Contents>
    void bracketed(std::string_view opener, std::string_view closer, Contents contents,
                   int indent = 0) {
        out_.open(Breaks::together, indent + 2);
        text(opener);
        out_.space();
        contents();
        out_.space(-2);
        text(closer);
        out_.close();
    }
    /// `| a | b`, without the first bar if all fit on one line.
    template <class Each>
    void barred(const Ref& run, Spacing spacing, Each each) {
        const auto elements = run.elements();
        for (const Ref& element : elements) {
            out_.space();
            comments_before(element, spacing);
            &element == elements.data() ? out_.if_broken("| ") : text("| ");
            each(element, &element == &elements.back());
            comments_after(element, spacing);
        }
    }
    /// `first a and b`. `each` calls the function that it is given to write the keyword.
    template <class Each>
    void joined(const Ref& run, std::string_view first, std::string_view flag, Spacing spacing,
                Each each) {
        const auto elements = run.elements();
        const Decoration pending = std::exchange(decoration_, {});
        for (const Ref& element : elements) {
            const bool is_first = &element == elements.data();
            if (!is_first) spacing == Spacing::items ? out_.blank_line() : out_.newline();
            comments_before(element, spacing);
            if (is_first) decoration_ = pending;
            enter(element);
            each(element, [&] {
                keyword(is_first ? first : "and");
                if (is_first) text(flag);
                text(" ");
            });
            comments_after(element, spacing);
        }
    }

    // expr
    void expression(const Ref& node, Position position = {});
    void simple_expression(const Ref& node) { expression(node, {{level::send}}); }
    Tail expression_head(const Ref& node, Position position);
    Tail bare_expression(const Ref& node, Position position);
    const Ref& take_decoration(const Ref& node);
    void close_later(const char* closer = nullptr) { closers_.push_back(closer); }
    void open_chain(Position position, Level of, Breaks breaks);
    Tail application(const Ref& node, Position position);
    Tail infix(const Ref& node, Level of, Position position);
    Tail prefix(const Apply& it, Level of, Position position);
    Tail assignment(const Ref& target, std::string_view sign, const Ref& value, Position position);
    void call_arguments(const Ref& run);
    void argument(const Ref& node);
    void tuple(const Ref& elements, Position position);
    Tail next_statement(const Ref& rest, Position position, bool forces_line);
    Tail local_definition(const Ref& node, Position position);
    Tail conditional(const Ref& node, Position position);
    void branch(const Ref& body, Level follower);
    void loop(const Ref& node);

    // simple_expr
    bool simple_form(const Ref& node, Position position);
    void suffixes(const Ref& node, Position position);
    void suffix(const Ref& node);
    void elements(std::string_view opener, const Ref& run, std::string_view closer);
    void record(std::string_view opener, const Ref& base, const Ref& fields,
                std::string_view closer);
    void field_value(const Ref& node, bool is_last);
    void local_open(const LocalOpen& it);
    void constraint(const Ref& type, const Ref& coercion);
    void parenthesized(const Ref& value, const Ref& type, const Ref& coercion);

    // binding
    void parameter(const Ref& node);
    void parameters(const Ref& run);
    void break_before(const Ref& body);
    void function_head(const Fun& it);
    Position body_position(const Fun& it, Level follower) const;
    Tail function(const Ref& node, Position position);
    void definition(const Ref& value, bool as_function, const Ref& attached);
    void binding(const Ref& node, FunctionRef<void()> head);
    void bindings(const Ref& run, const Ref& recursive, Spacing spacing);
    void match_case(const Ref& node, Level follower);
    void cases(const Ref& run, Level follower);
    void matching(const Ref& node, Position position);

    // patt
    void pattern(const Ref& node, Context context = {});
    void simple_pattern(const Ref& node) { pattern(node, {level::send}); }
    void bare_pattern(const Ref& node, Context context);
    void alternatives(const Ref& node, Context context, int indent);
    void typed_pattern(const Ref& node);
    void field_pattern(const Ref& node);

    // type
    void type(const Ref& node, TypeLevel least = TypeLevel::attributed);
    void bare_type(const Ref& node);
    void product(const Ref& run);
    void type_variable(const Ref& word);
    void binders(const Ref& run);
    void type_arguments(const Ref& run);
    void arrow_argument(const Ref& node);
    void tags_type(const TagsType& it);
    void field_declaration(const Ref& node);

    // declaration
    void constructor_declaration(const Ref& node);
    void constructors(const Ref& run);
    void type_body(const Ref& node, int indent = 0);
    void type_constraints(const Ref& run);
    void type_declaration(const Ref& node, std::string_view binder, FunctionRef<void()> head);

    // module
    void module_expr(const Ref& node, bool is_operand = false);
    void module_argument(const Ref& node);
    void module_type(const Ref& node, Context context = {});
    void bare_module_type(const Ref& node, Context context);
    void functor_parameter(const Ref& node);
    void with_constraint(const Ref& node, Level follower);
    void module_binding(const Ref& node, bool is_recursive, Level follower,
                        FunctionRef<void()> head);
    void block(std::string_view opener, FunctionRef<void()> self, const Ref& run, Sort of);

    // class
    void class_expr(const Ref& node, Context context = {});
    void class_type(const Ref& node);
    void class_name(const Ref& node);
    void object(const Ref& self, const Ref& run);
    void member(const Ref& node);
    void class_declaration(const Ref& node, std::string_view binder, FunctionRef<void()> head);

    // item
    void items(const Ref& run, Sort of);
    void item(const Ref& node, Sort of);
    void value_description(const Ref& node);

    // Any tree
    void group(const Ref& run);
    void part(const Ref& node);
    [[noreturn]] static void fragment(const Ref& node);

    /// What the next keyword is followed by: `match%name[@attribute]`.
    struct Decoration {
        const Ref* extension = nullptr;
        const Ref* attributes = nullptr;
    };

    Layout out_;
    PrintOptions options_;
    Decoration decoration_;
    /// What ends the expressions whose tails are being written: a text, or for null a box.
    std::vector<const char*> closers_;
    /// The links of the chains that are being written from their far end.
    std::vector<const Ref*> spine_;
    const Ref* current_ = nullptr;
};

} // namespace quote::ocaml::detail
