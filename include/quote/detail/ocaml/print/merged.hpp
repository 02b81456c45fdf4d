// The nodes whose text in a file is part of their parent's syntax, and would not be theirs alone.
#pragma once

#include <algorithm>
#include <string_view>

#include "quote/detail/ocaml/print/spelling.hpp"
#include "quote/detail/syntax/reuse/original.hpp"

namespace quote::ocaml::detail {

using reuse::Original;
using reuse::range_of;
using reuse::Written;

/// The `+` of `a + b`, but not of `( + ) a b`. `node` must be as it was read.
inline bool is_bare_operator(const Ref& node) {
    const auto* variable = node_cast<Variable>(node);
    return variable != nullptr && variable->path.ref().is_text() &&
           is_written_as_operator(variable->path.chars()) &&
           !node.location().text().starts_with('(');
}

/// Whether an attribute of `parent` is written `[@@name]`.
inline bool takes_item_attributes(const Ref& parent) {
    return holds<Tree<Sort::declaration>>(parent) && !holds<Constructor>(parent) &&
           !holds<Field>(parent);
}

class MergeTest {
public:
    MergeTest(const Written& written, const Original& file)
        : node_(*written.node), file_(file), above_(Original::parent_of(written)) {}

    bool is_merged() const {
        if (above_ == nullptr) return false;
        const Ref& parent = *above_->node;
        if (holds<Payload>(node_) || is_bare_operator(node_) || is_pun() || is_decorated()) {
            return true;
        }
        // `val[@a] x : t`
        if (is_any<Attribute>(node_)) return (first() == "[@@") != takes_item_attributes(parent);
        // `let f x = e`, `module F (X : S) = M`
        if (is_any<Fun, ClassFun>(node_)) return first() != "fun";
        if (is_any<Functor>(node_)) return first() != "functor";
        if (is_any<FunctorType>(node_)) return first() == "(" && previous() != ":";
        // `{ x : t = e }`, `object (self : t)`, `module M : S = N`
        if (is_any<Typed, Coerce, TypedPatt, TypedModule, TypedClass>(node_))
            return !is_bracketed();
        // `M.[a]`
        if (is_any<LocalOpen, OpenPatt>(parent) && previous() == ".") return true;
        return has_child_before();
    }

private:
    std::string_view first() const { return file_.text(file_.token_from(node_.span().begin)); }
    std::string_view previous() const { return file_.text(file_.token_before(node_.span().begin)); }

    bool is_bracketed() const {
        const reuse::Range own = range_of(node_);
        return first() == "(" && std::ranges::all_of(node_.fields(), [&](const Ref& child) {
                   return !child || (own.begin < child.span().begin && child.span().end < own.end);
               });
    }

    /// `~x`, `~(x : t)`, `{ M.x }`, `let* x in`
    bool is_pun() const {
        if (!is_any<Var, Variable, Typed, Coerce, TypedPatt>(node_)) return false;
        const Written* holder = above_;
        if (is_any<Typed, Coerce, TypedPatt>(*holder->node)) holder = Original::parent_of(*holder);
        const Ref& parent = *holder->node;
        if (const auto* binding = node_cast<ValueBinding>(parent)) {
            return binding->value.span().begin == binding->pattern.span().begin;
        }
        if (is_any<FieldValue, FieldPatt>(parent)) return node_.span().begin == parent.span().begin;
        if (const auto* polymorphic = node_cast<PolymorphicParameter>(parent)) {
            if (!polymorphic->label || &node_ != &polymorphic->pattern.ref()) return false;
        } else if (!is_any<Labelled, LabelledParameter>(parent)) {
            return false;
        }
        const auto* parameter = node_cast<LabelledParameter>(parent);
        if (parameter != nullptr && parameter->fallback &&
            parameter->fallback.span().begin <= node_.span().begin) {
            return false;
        }
        return !file_.text(file_.token_from(parent.span().begin)).ends_with(':');
    }

    /// All that `match%name[@a] ...` or `{%name|text|}` is made of has the text of the whole.
    bool is_decorated() const {
        const Written* holder = above_;
        while (holder != nullptr &&
               (is_any<Eval>(*holder->node) || holds<Payload>(*holder->node))) {
            holder = Original::parent_of(*holder);
        }
        if (holder == nullptr) return false;
        const Ref& wrapper = *holder->node;
        if (is_any<Extension, ItemExtension>(wrapper)) {
            return !file_.text(range_of(wrapper)).starts_with("[%");
        }
        return holder == above_ && !is_any<Attribute>(node_) &&
               is_any<AttributedExpr, AttributedPatt, AttributedType, AttributedModule,
                      AttributedModuleType, AttributedClass, AttributedClassType>(wrapper) &&
               wrapper.span().end == node_.span().end;
    }

    /// The attribute of `let[@a] x = e` is the binding's.
    bool has_child_before() const {
        return std::ranges::any_of(node_.fields(), [&](const Ref& field) {
            return field && is_any<Attribute>(field.elements().front()) &&
                   field.elements().front().span().begin < node_.span().begin;
        });
    }

    const Ref& node_;
    const Original& file_;
    const Written* above_;
};

} // namespace quote::ocaml::detail
