// Names and paths.
#pragma once

#include "quote/detail/ocaml/grammar/common.hpp"

namespace quote::ocaml::detail::grammar {

// Names

struct name : sor<lowercase, name_hole> {};
struct module_name : sor<capitalized, name_hole> {};
struct module_name_or_blank : sor<module_name, token<"_">> {};
struct any_name : named<"a name", sor<lowercase, capitalized, name_hole>> {};
struct tag_name : if_must<token<"`">, any_name> {};
struct names : plus<sor<name, list_hole>> {};

/// A keyword that sets a flag, or the hole that stands for it.
template <FixedString keyword, FixedString tag>
struct flag : sor<seq<token<keyword>, yes>, terminal<tag>> {};
struct rec_flag : flag<"rec", "$rec:"> {};
struct mutable_flag : flag<"mutable", "$mutable:"> {};
struct private_flag : flag<"private", "$private:"> {};
struct virtual_flag : flag<"virtual", "$virtual:"> {};
struct override_flag : flag<"!", "$override:"> {};

inline bool is_at_operator(const Input& input) {
    return input.token().level != 0 ||
           is_one_of<"!", "a prefix operator", "a # operator", "a let operator", "an and operator">(
               input.peek());
}

template <FixedString opener, FixedString closer>
struct index_brackets
    : if_must<spelled<opener>, opt_must<spelled<";">, spelled<"..">>, spelled<closer>> {};

/// `.%(;..)<-`
struct index_operator
    : rule<Symbol, "an operator",
           concatenated<dot_operator,
                        named<"a bracket", sor<index_brackets<"(", ")">, index_brackets<"[", "]">,
                                               index_brackets<"{", "}">>>,
                        opt<spelled<"<-">>>> {};

struct operator_name : seq<token<"(">, sor<if_must<at<dot_operator>, index_operator, token<")">>,
                                           seq<when<is_at_operator>, any_terminal, token<")">>>> {};
struct value_name : sor<name, operator_name> {};

struct cons_name : if_must<tokens<"(", "::">, token<")">, text<"::">> {};
struct builtin_constructor
    : sor<cons_name, seq<tokens<"(", ")">, text<"()">>, seq<tokens<"[", "]">, text<"[]">>,
          spelled<"true">, spelled<"false">> {};
struct constructor_name
    : rule<ConstructorName, "a constructor", sor<module_name, builtin_constructor>> {};

// Paths

/// A name that can only be a module's or a constructor's.
struct module_ahead : at<sor<capitalized, seq<name_hole, token<".">>>> {};

template <class Last>
struct dot_then : suffix<Dot, &Dot::parent, token<".">, to<&Dot::last, Last>> {};
/// As `dot_then`, but it leaves a dot that no Last follows.
template <class Last>
struct dot_with : suffix<Dot, &Dot::parent, seq<token<".">, to<&Dot::last, Last>>> {};

struct submodule : dot_with<seq<module_ahead, module_name>> {};

/// `A.B`. It stops before a last part that is not a module's name.
struct modules : rule<Ident, "a module's name", module_name, star<submodule>> {};
/// `F(A).B` too.
struct extended_modules
    : rule<Ident, "a module's name", module_name,
           star<sor<submodule,
                    suffix<PathApply, &PathApply::functor, seq<token<"(">, at<module_name>>,
                           to<&PathApply::argument, extended_modules>, token<")">>>>> {};

/// Modules, then a dot and a Last if those come next.
template <class Modules, class Last>
struct path : rule<Ident, "a module's name", Modules, opt<dot_then<Last>>> {};

/// A name, with or without modules before it.
template <class Modules>
struct qualified_name
    : sor<lowercase, seq<module_ahead, rule<Ident, "a name", Modules, dot_then<name>>>, name_hole> {
};

struct module_path : path<modules, module_name> {};
struct extended_module_path : path<extended_modules, module_name> {};
struct field_path : qualified_name<modules> {};
struct type_path : named<"a type's name", qualified_name<extended_modules>> {};
struct constructor_path
    : named<"a constructor", sor<path<modules, sor<module_name, cons_name>>, constructor_name>> {};
struct any_path
    : named<"a name",
            sor<path<extended_modules, sor<value_name, cons_name>>, value_name, constructor_name>> {
};

/// The `x` of `M.x`.
inline const Ref& last_name(const Ref& whole) {
    const auto* dot = node_cast<Dot>(whole);
    return dot != nullptr ? dot->last.ref() : whole;
}

/// The name of a constructor that has no argument yet, or nothing. `()`, `[]`, `true` and `false`
/// take arguments as any other does.
inline Ref constructor_of(const Ref& head) {
    if (const auto* it = node_cast<Construct>(head)) return it->path;
    if (const auto* it = node_cast<ConstructPatt>(head)) return it->path;
    if (is_any<Unit>(head)) return Ref::of_text("()");
    if (const auto* it = node_cast<ListExpr>(head))
        return it->elements ? Ref() : Ref::of_text("[]");
    if (const auto* it = node_cast<ListPatt>(head))
        return it->elements ? Ref() : Ref::of_text("[]");
    const auto* truth = node_cast<Bool>(head);
    if (truth == nullptr || truth->value.is_hole()) return {};
    return Ref::of_text(truth->value ? "true" : "false");
}

} // namespace quote::ocaml::detail::grammar
