// The code that an EXTEND statement stands for. Each node has the place of the words that gave it,
// so that a type error points at them.
#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "quote/detail/tree/build.hpp"
#include "quote/ocaml/ast.hpp"

namespace quote::script::gram {

class Calls {
public:
    /// `module` is the path of the script's `Gram`.
    Calls(Ref module, Span span) : module_(std::move(module)), span_(span) {}

    /// `Gram.Rules.name arguments`
    Ref rules(std::string_view name, std::vector<Ref> arguments = {}) const {
        return member("Rules", name, std::move(arguments));
    }

    Ref member(std::string_view inner, std::string_view name, std::vector<Ref> arguments) const {
        Ref function = variable(dot(dot(module_, Ref::of_text(inner)), Ref::of_text(name)));
        if (arguments.empty()) return function;
        return node(ocaml::Apply{.function = trust(std::move(function)),
                                 .arguments = trust(Ref::of_runs(arguments))});
    }

    Ref dot(Ref parent, Ref last) const {
        return node(ocaml::Dot{.parent = trust(std::move(parent)), .last = trust(std::move(last))});
    }
    Ref variable(Ref path) const { return node(ocaml::Variable{.path = trust(std::move(path))}); }
    Ref binder(std::string_view name) const {
        return node(ocaml::Var{.name = trust(Ref::of_text(name))});
    }
    Ref text(std::string_view value) const {
        return node(ocaml::String{.value = trust(Ref::of_text(value))});
    }
    Ref flag(bool value) const { return node(ocaml::Bool{.value = value}); }
    Ref list(std::vector<Ref> elements) const {
        return node(ocaml::ListExpr{.elements = trust(Ref::of_runs(elements))});
    }

    /// None if `value` is nothing.
    Ref option(Ref value) const {
        Ref name = Ref::of_text(value ? "Some" : "None");
        return node(
            ocaml::Construct{.path = trust(std::move(name)), .argument = trust(std::move(value))});
    }

    template <class Node>
    Ref node(Node fields) const {
        return detail::make(span_, std::move(fields));
    }
    static detail::Trusted trust(Ref value) { return detail::trust(std::move(value)); }

private:
    Ref module_;
    Span span_;
};

} // namespace quote::script::gram
