// What a node becomes once its fields are set: the rules for empty and single lists, and the one
// form that each piece of code has.
#pragma once

#include <functional>
#include <vector>

#include "quote/detail/ocaml/attributes.hpp"
#include "quote/detail/ocaml/chains.hpp"
#include "quote/detail/ocaml/checks/checks.hpp"
#include "quote/detail/ocaml/hooks/admit.hpp"
#include "quote/detail/ocaml/hooks/chain.hpp"
#include "quote/detail/ocaml/local_items.hpp"
#include "quote/detail/ocaml/precedence.hpp"
#include "quote/detail/ocaml/tuples.hpp"
#include "quote/detail/tree/cases.hpp"
#include "quote/detail/tree/rewriter.hpp"

namespace quote::ocaml::detail {

// clang-format off
/// These stay as they are, whatever their fields hold.
using AlwaysNormal = NodeList<
    PathApply, Integer, Char, String, Bool, Unit, FloatingAttribute, Extension,
    ItemExtension, ItemsPayload, SignaturePayload, TypePayload, PatternPayload, Labelled, Tagged,
    Cons, ListExpr, ArrayExpr, FieldValue, UserIndex, Assign, ModularArrow, ExternalBody,
    LetOpen, LocalOpen, LabelledParameter, Function, Case, Match, Try, If, While, For, Typed,
    Coerce, Assert, Lazy, Pack, Object, New, Send, Override, Any, Var, Alias, Interval,
    TaggedPatt, ConsPatt, ListPatt, ArrayPatt, FieldPatt, Or, TypedPatt, TagsPatt, LazyPatt,
    UnpackPatt, ExceptionPatt, EffectPatt, OpenPatt, AnyType, TypeVariable, NamedType, Arrow,
    AliasType, ObjectType, SubclassType, PackageType, OpenType, ConstructorDecl, Rebind, TagRow,
    InheritedRow, LabelledType, FieldDecl, VariantBody, RecordBody, ExtensibleBody, Variance, TypeConstraint,
    ModuleIdent, Structure, FunctorParameter, ModuleApply, TypedModule, Unpack,
    ModuleTypeIdent, Signature, TypeOf, WithType, WithModule, WithModuleType,
    ModuleDefinition, ModuleDeclaration, ClassIdent, ClassStructure, ClassOpen, TypedClass,
    Inherit, InstanceVariable, Method, Initializer, VariableSpec, MethodSpec, ClassConstraint,
    InheritSpec, ClassTypeIdent, ClassSignature, ClassArrow, ClassTypeOpen, ClassDeclaration,
    ClassSpecification, Eval, Val, External, ExceptionItem, ModuleAlias, ModuleTypeItem,
    ModuleTypeSubstitution, Open, OpenSpec, Include, IncludeSpec, Directive>;

using AttributeWrappers = NodeList<
    AttributedExpr, AttributedPatt, AttributedType, AttributedModule, AttributedModuleType,
    AttributedClass, AttributedClassType>;
// clang-format on

/// A constructor or a tag that has no argument.
inline bool is_bare_constructor(const Ref& node) {
    if (const auto* it = node_cast<Construct>(node)) return !it->argument;
    if (const auto* it = node_cast<Tagged>(node)) return !it->argument;
    if (const auto* it = node_cast<ConstructPatt>(node)) return !it->argument;
    return is_any<TaggedPatt>(node) && !fields_of<TaggedPatt>(node).argument;
}

/// `node` must be a constructor or a tag.
inline Ref with_argument(const Ref& node, const Ref& argument) {
    if (is_any<Construct>(node)) return with(node, &Construct::argument, argument);
    if (is_any<Tagged>(node)) return with(node, &Tagged::argument, argument);
    if (is_any<ConstructPatt>(node)) return with(node, &ConstructPatt::argument, argument);
    return with(node, &TaggedPatt::argument, argument);
}

/// Each case gives the run that takes the node's place.
class Normaliser {
public:
    /// `pattern` is the template's node, or nothing. A node that stays is moved from.
    Normaliser(Ref& node, const Ref& pattern) : node_(node), pattern_(pattern) {}

    Ref operator()(const ListedIn<AlwaysNormal> auto& /*it*/) { return kept(); }

    template <ListedIn<AttributeWrappers> Wrapper>
    Ref operator()(const Wrapper& it) {
        return attributed<Wrapper>(it.inner, it.attributes, span());
    }

    Ref operator()(const AttributedHole& it) {
        return map_run(it.inner, [&](const Ref& declaration) {
            Ref changed = add_attributes(declaration, it.attributes, Side::trailing);
            if (!changed) throw Error("this takes no attributes");
            return changed;
        });
    }

    /// `[@@deriving $list:none$]` is no attribute.
    Ref operator()(const Attribute& it) {
        if (!pattern_ || !is_deriving(it)) return kept();
        const auto* payload = it.payload.as<ItemsPayload>();
        const auto* item = payload != nullptr ? payload->items.as<Eval>() : nullptr;
        return item != nullptr && item->value.is<Unit>() ? Ref() : kept();
    }

    // Paths and literals

    Ref operator()(const Dot& it) {
        return it.last.is_text() ? kept() : joined_path(it.parent, it.last);
    }

    Ref operator()(const Float& it) {
        const std::string_view digits = it.digits.chars();
        if (digits == "nan") return stdlib_value("nan");
        if (digits == "inf") return stdlib_value("infinity");
        return digits == "-inf" ? stdlib_value("neg_infinity") : kept();
    }

    /// Its text is that of its span, which nothing would check.
    Ref operator()(const Quoted& /*it*/) {
        throw Error("a quotation can only be read from a script");
    }

    /// A hole for a path may have been given a constructor's.
    Ref operator()(const Variable& it) {
        const auto* dot = it.path.as<Dot>();
        const std::string_view name = dot != nullptr ? dot->last.chars() : it.path.chars();
        if (is_builtin_name(name) ? is_keyword(name) : !lexical::is_capitalized(name)) {
            return kept();
        }
        if (has_own_node(it.path)) return own_node<ListExpr>(name);
        return make(span(), Construct{.path = trust(it.path)});
    }

    Ref operator()(const Construct& it) {
        return !it.argument && has_own_node(it.path) ? own_node<ListExpr>(it.path.chars()) : kept();
    }

    Ref operator()(const ConstructPatt& it) {
        return !it.argument && has_own_node(it.path) ? own_node<ListPatt>(it.path.chars()) : kept();
    }

    // Expressions

    Ref operator()(const Apply& it) {
        if (!pattern_) return unless_empty(it.arguments, it.function);
        const auto& written = fields_of<Apply>(pattern_);
        if (written.function.is<Variable>() && is_written_infix(written)) return chain(it, written);
        if (is_written_prefix(written) && !has_size(it.arguments, 1)) {
            throw Error("a prefix operator takes one operand");
        }
        if (!it.arguments) return it.function;
        const bool is_spliced = written.function.is_hole() ||
                                (written.function.is<Variable>() && written.function.has_holes());
        if (is_bare_constructor(it.function) &&
            (is_spliced || is_list_hole(written.arguments.front())) &&
            all_are(it.arguments, std::not_fn(is_any<Labelled>))) {
            return with_argument(with_span(it.function, span()), one_or<Tuple>(it.arguments));
        }
        const auto* inner = it.function.as<Apply>();
        if (!is_spliced || inner == nullptr || is_whole_operation(*inner)) return kept();
        return make(
            span(),
            Apply{.function = inner->function,
                  .arguments = trust(appended<List<Argument>>(inner->arguments, it.arguments))});
    }

    Ref operator()(const FieldAccess& /*it*/) { return access(&FieldAccess::record); }
    Ref operator()(const Index& /*it*/) { return access(&Index::target); }

    Ref operator()(const Among<Tuple, TuplePatt> auto& it) {
        if (!it.elements) return make(span(), Unit{});
        return has_size(it.elements, 1) ? Ref(it.elements) : kept();
    }

    Ref operator()(const LabelledTuple& it) { return unless_labelled<Tuple>(it.elements); }

    Ref operator()(const Record& it) { return it.base ? unless_empty(it.fields, it.base) : kept(); }

    Ref operator()(const Statements& it) {
        return it.elements ? sequence_of(it.elements.elements(), span()) : make(span(), Unit{});
    }

    /// `$e$; c` with `a; b` is `a; b; c`.
    Ref operator()(const Sequence& it) {
        if (!it.first.is<Sequence>() || !pattern_ ||
            !fields_of<Sequence>(pattern_).first.is_hole()) {
            return kept();
        }
        Ref whole = continued(it.first, it.rest, span());
        return whole ? whole : kept();
    }

    Ref operator()(const Fun& it) {
        if (it.parameters) {
            return it.apart && !is_function(it.body) ? with(node_, &Fun::apart, {}) : kept();
        }
        if (it.coercion) {
            return make(span(), Coerce{.value = it.body, .from = it.result, .to = it.coercion});
        }
        return it.result ? make(span(), Typed{.value = it.body, .type = it.result}) : Ref(it.body);
    }

    /// `let f $list:none$ : t = e` is `let f : t = e`.
    Ref operator()(const ValueBinding& it) {
        const auto* typed = it.value.as<Typed>();
        if (!pattern_ || !it.sugared || typed == nullptr) return kept();
        const auto* written = fields_of<ValueBinding>(pattern_).value.as<Fun>();
        if (written == nullptr || !written->result) return kept();
        return make(span(), ValueBinding{.pattern = it.pattern,
                                         .type = trust(typed->type),
                                         .value = typed->value,
                                         .attributes = it.attributes});
    }

    Ref operator()(const OperatorBinding& it) {
        const std::string_view keyword = it.keyword.chars();
        if (!is_operator(keyword) || !is_letter(keyword.front()) || is_keyword(keyword)) {
            throw Error(formatted("{} is not a binding operator", quote::quoted(keyword)));
        }
        return map_run(it.binding, [&](const Ref& binding) {
            return make(span(), OperatorBinding{.keyword = it.keyword,
                                                .binding = trust(after_operator(binding))});
        });
    }

    /// The first is a `let*`, and the others are each an `and*`.
    Ref operator()(const LetOperator& it) {
        if (!it.bindings) return it.body;
        std::string_view word = "let";
        const auto respelled = [&](const Ref& binding) {
            const std::string_view symbols =
                fields_of<OperatorBinding>(binding).keyword.chars().substr(word.size());
            const std::string keyword = formatted("{}{}", std::exchange(word, "and"), symbols);
            return with(binding, &OperatorBinding::keyword, Ref::of_text(keyword));
        };
        return with(node_, &LetOperator::bindings, map_run(it.bindings, respelled));
    }

    Ref operator()(const Among<Let, ClassLet> auto& it) {
        return unless_empty(it.bindings, it.body);
    }

    Ref operator()(const LetModule& it) {
        if (!is_any<ModuleDefinition>(it.binding) || is_plain_module(it.binding)) return kept();
        return local(ModuleItem{.bindings = it.binding}, it.body);
    }

    Ref operator()(const LetException& it) {
        if (!is_any<Rebind>(it.constructor)) return kept();
        return local(ExceptionItem{.constructor = it.constructor}, it.body);
    }

    Ref operator()(const LocalItem& it) {
        return nested_right(it.item.elements(), it.body, [&](const Ref& item, const Ref& rest) {
            if (item.kind() == kinds::comment) return keep_comments({&item, 1}, rest);
            const Ref let = in_scope_of(item, trust(rest));
            if (const char* fault = fault_of(let)) throw Error(fault);
            const bool holds_item = is_any<LocalItem>(let) && !is_any<Include>(item);
            return holds_item ? let : keep_comments(item.comments(), let);
        });
    }

    /// With no variables left, it is an ordinary parameter.
    Ref operator()(const PolymorphicParameter& it) {
        if (it.type.is<Polymorphic>() || fault_of(node_) != nullptr) return kept();
        Ref typed = make(span(), TypedPatt{.pattern = it.pattern, .type = trust(it.type)});
        if (!it.label) return typed;
        return make(span(), LabelledParameter{.optional = it.optional,
                                              .label = it.label,
                                              .pattern = trust(typed),
                                              .fallback = it.fallback});
    }

    Ref operator()(const AbstractTypes& it) { return unless_empty(it.names); }

    // Patterns

    Ref operator()(const SpreadPatt& it) {
        if (is_cons_chain(it)) return cons_chain<ConsPatt>(it.arguments, span());
        if (!it.arguments) return it.constructor;
        if (!is_bare_constructor(it.constructor)) throw Error("only a constructor takes arguments");
        return with_argument(it.constructor, one_or<TuplePatt>(it.arguments));
    }

    Ref operator()(const Alternatives& it) {
        if (!it.elements) throw Error("an or-pattern needs an alternative");
        return nested(it.elements.elements(), false, [&](const Ref& left, const Ref& right) {
            return make(span(), Or{.left = trust(left), .right = trust(right)});
        });
    }

    Ref operator()(const LabelledTuplePatt& it) {
        if (it.open) return it.elements ? kept() : make(span(), Any{});
        return unless_labelled<TuplePatt>(it.elements);
    }

    Ref operator()(const RecordPatt& it) {
        return it.open && !it.fields ? make(span(), Any{}) : kept();
    }

    // Types

    Ref operator()(const TupleType& it) {
        if (!it.elements) return make(span(), NamedType{.path = trust(Ref::of_text("unit"))});
        return it.elements.size() == 1 ? Ref(it.elements) : kept();
    }

    Ref operator()(const LabelledTupleType& it) { return unless_labelled<TupleType>(it.elements); }

    Ref operator()(const PolymorphicArrow& it) {
        if (it.argument.is<Polymorphic>()) return kept();
        return make(span(), Arrow{.optional = it.optional,
                                  .label = it.label,
                                  .argument = trust(it.argument),
                                  .result = it.result});
    }

    Ref operator()(const Arrows& it) {
        return nested_right(
            it.arguments.elements(), it.result, [&](const Ref& argument, const Ref& rest) {
                const auto* labelled = node_cast<LabelledType>(argument);
                if (labelled == nullptr) {
                    return make(span(), Arrow{.argument = trust(argument), .result = trust(rest)});
                }
                const Ref type = keep_comments(argument.comments(), labelled->type);
                return make(span(), Arrow{.optional = labelled->optional,
                                          .label = labelled->label,
                                          .argument = trust(type),
                                          .result = trust(rest)});
            });
    }

    Ref operator()(const TagsType& it) {
        for (const Ref& row : it.rows) {
            const auto* constructor = node_cast<ConstructorDecl>(row);
            if (constructor == nullptr) continue;
            throw Error(
                formatted("{0} is a constructor, but [ ... ] holds tags; write `{0}, or leave out "
                          "the brackets",
                          constructor->name.chars()));
        }
        return kept();
    }

    /// `type t = $constructors$` has a definition, even with none.
    Ref operator()(const TypeDeclaration& it) {
        if (it.body || !pattern_ || !fields_of<TypeDeclaration>(pattern_).body) return kept();
        return with(node_, &TypeDeclaration::body, make(span(), VariantBody{}));
    }

    Ref operator()(const Polymorphic& it) { return unless_empty(it.variables, it.type); }
    Ref operator()(const LocallyAbstract& it) { return unless_empty(it.names, it.type); }

    // Modules, classes and items

    Ref operator()(const Functor& /*it*/) { return curried(&Functor::body); }
    Ref operator()(const FunctorType& /*it*/) { return curried(&FunctorType::result); }
    Ref operator()(const With& it) { return unless_empty(it.constraints, it.type); }
    Ref operator()(const ModuleItem& it) { return modules(it, &ModuleItem::bindings); }
    Ref operator()(const ModuleSpec& it) { return modules(it, &ModuleSpec::declarations); }

    Ref operator()(const ClassFun& it) { return class_function(it.parameters, it.body, span()); }
    Ref operator()(const ClassApply& it) { return unless_empty(it.arguments, it.function); }

    Ref operator()(const LetItem& it) { return unless_empty(it.bindings); }
    Ref operator()(const TypeExtension& it) { return unless_empty(it.constructors); }

    Ref operator()(const Among<TypeItem, TypeSubstitution, ClassItem> auto& it) {
        return unless_empty(it.declarations);
    }

    Ref operator()(const Among<ClassSpec, ClassTypeItem> auto& it) {
        return unless_empty(it.specifications);
    }

private:
    Ref kept() { return std::move(node_); }
    Span span() const { return node_.span(); }

    /// The node, or `otherwise` when its `list` is empty.
    Ref unless_empty(const Ref& list, const Ref& otherwise = {}) {
        return list ? kept() : Ref(otherwise);
    }

    template <class Several>
    Ref one_or(const Ref& run) const {
        return run.elements().size() < 2 ? run : make(span(), Several{.elements = trust(run)});
    }

    template <class Plain>
    Ref unless_labelled(const Ref& elements) {
        if (has_labels(elements) || !all_are(elements, std::not_fn(is_only_for_functions))) {
            return kept();
        }
        node_ = make(span(), Plain{.elements = trust(elements)});
        return (*this)(fields_of<Plain>(node_));
    }

    /// A macro or a deriver may put a `let` or an `include` in the place of a local item.
    Ref in_scope_of(const Ref& item, const Expr& body) const {
        if (const auto* it = node_cast<LetItem>(item)) {
            return make(span(),
                        Let{.recursive = it->recursive, .bindings = it->bindings, .body = body});
        }
        const auto* it = node_cast<Include>(item);
        if (it == nullptr) return local_item(item, body, span(), has_doc(item));
        const Ref open =
            make(item.span(), Open{.module = it->module, .attributes = it->attributes});
        return local_item(open, body, span(), false);
    }

    template <class Item>
    Ref local(Item item, const Expr& body) const {
        return make(span(), LocalItem{.item = trust(make(span(), std::move(item))), .body = body});
    }

    static Ref stdlib_value(std::string_view name) {
        Ref path = qualified(Ref::of_text("Stdlib"), Ref::of_text(name));
        return make({}, Variable{.path = trust(std::move(path))});
    }

    Ref joined_path(const Ref& parent, const Ref& rest) const {
        if (stack_is_low()) throw Error(too_deep);
        if (const auto* dot = node_cast<Dot>(rest)) {
            return with(rest, &Dot::parent, joined_path(parent, dot->parent));
        }
        if (const auto* applied = node_cast<PathApply>(rest)) {
            return with(rest, &PathApply::functor, joined_path(parent, applied->functor));
        }
        return qualified(parent, rest, span());
    }

    /// `()`, `[]`, `true` and `false` have nodes of their own.
    static bool has_own_node(const Ref& path) {
        return is_builtin_name(path.chars()) && path.chars() != "::";
    }

    template <class EmptyList>
    Ref own_node(std::string_view name) const {
        if (name == "()") return make(span(), Unit{});
        return name == "[]" ? make(span(), EmptyList{})
                            : make(span(), Bool{.value = name == "true"});
    }

    Ref chain(const Apply& it, const Apply& written) {
        const std::string_view name = applied_name(written);
        const bool is_guard = has_size(written.arguments, 1);
        if (is_guard && !it.arguments) return {};
        if (name != "::" && has_size(it.arguments, 2) && !is_any<Labelled>(it.arguments.front()) &&
            !is_any<Labelled>(it.arguments.back())) {
            return kept();
        }
        return operator_chain(it, name, span());
    }

    /// `-a` or `!a`, but not `( ! ) a`.
    static bool is_written_prefix(const Apply& written) {
        const std::string_view name = applied_name(written);
        const Span symbol = written.function.span();
        return is_prefix_operator(name) && symbol.end - symbol.begin <= name.size();
    }

    /// One Node for each parameter.
    template <class Node, class Result>
    Ref curried(Result Node::*result) {
        const Node& it = fields_of<Node>(node_);
        if (has_size(it.parameter, 1)) return kept();
        return nested_right(it.parameter.elements(), it.*result,
                            [&](const Ref& one, const Ref& rest) {
                                return with(with(node_, &Node::parameter, one), result, rest);
                            });
    }

    /// `$id:m$.x` and `$id:m$.(e)` are read as if `m` named a record or an array.
    template <class Node>
    Ref access(Expr Node::*field) {
        if (!pattern_) return kept();
        const Ref& written = fields_of<Node>(pattern_).*field;
        const Ref& target = fields_of<Node>(node_).*field;
        const auto* call = node_cast<Apply>(target);
        if (call == nullptr || !is_any<Apply>(written)) {
            Ref joined = within_module(target, written);
            return joined ? joined : kept();
        }
        // In `!$id:m$.x`, the operator took the module alone.
        const Ref joined = within_module(call->arguments, fields_of<Apply>(written).arguments);
        return joined && is_whole_operation(*call) ? with(target, &Apply::arguments, joined)
                                                   : kept();
    }

    /// The node's access made within the module `target`, or nothing if that is no module.
    Ref within_module(const Ref& target, const Ref& written) const {
        if (!is_any<Variable>(written) || !is_any<Construct>(target)) return {};
        const Ref path =
            admit_word(HoleTag::id, Sort::module_path, fields_of<Construct>(target).path);
        if (const auto* it = node_cast<FieldAccess>(node_)) {
            return make(span(), Variable{.path = trust(joined_path(path, it->field))});
        }
        const auto& it = fields_of<Index>(node_);
        if (it.opener.chars() != ".(") return {};
        return make(span(), LocalOpen{.module = trust(path), .body = it.index});
    }

    /// After a binding operator, a type belongs to the pattern.
    static Ref after_operator(const Ref& binding) {
        const auto& it = fields_of<ValueBinding>(binding);
        if (it.attributes || it.coercion || is_any<Polymorphic, LocallyAbstract>(it.type)) {
            throw Error(
                "after a binding operator, a binding has only a plain type and no attributes");
        }
        if (!it.type) return binding;
        const Ref pattern =
            make(binding.span(), TypedPatt{.pattern = it.pattern, .type = trust(it.type)});
        return make(binding.span(), ValueBinding{.pattern = trust(pattern), .value = it.value});
    }

    /// Modules that are not recursive are each an item.
    template <class Item>
    Ref modules(const Item& it, ModuleBinding Item::*field) {
        if (it.recursive && it.*field) return kept();
        return map_run(it.*field, [&](const Ref& binding) {
            return with_comments(with(node_, field, with_comments(binding, {})),
                                 copy_run(binding.comments()));
        });
    }

    Ref& node_;
    const Ref& pattern_;
};

inline Ref finish(Ref node, const Ref& pattern) {
    Ref run = dispatch_node<Sort>(node, Normaliser(node, pattern));
    for (const Ref& element : run.elements()) {
        if (const char* fault = fault_of(element)) throw Error(fault);
    }
    return run;
}

} // namespace quote::ocaml::detail
