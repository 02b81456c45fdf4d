// Trees that the nodes' types allow but that Erlang has no syntax for.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "quote/detail/erlang/checks/checks.hpp"
#include "quote/detail/erlang/checks/demand.hpp"
#include "quote/detail/erlang/lexer/escapes.hpp"
#include "quote/detail/erlang/lexer/tokens.hpp"
#include "quote/detail/erlang/nodes.hpp"
#include "quote/detail/tree/cases.hpp"

namespace quote::erlang::detail {

// clang-format off
/// The sorts of their fields say all, or `finish` does.
using AlwaysSound = NodeList<
    Atom, Var, Integer, Float, Char, String, Match, Catch, Call, Remote, MaybeMatch, Tuple,
    ListExpr, Binary, TypedSegment, MapField, RecordAccess, RecordField, QualifiedName, AnyRecord,
    BinaryComprehension, Zip, AllOf, AnyOf, Annotated, Union, RangeType, NamedType, RemoteType,
    TupleType, MapType, MapTypeField, BinaryType, AnyFunType, Stringify, Adjacent, Parenthesized,
    ParenthesizedType, Guarded, OpenForm, OpenField, OpenMacroName, OpenChain>;
// clang-format on

/// Each case throws at the part of the node that is wrong.
class NodeCheck {
public:
    explicit NodeCheck(const Ref& node) : node_(node) {}

    void operator()(const ListedIn<AlwaysSound> auto& /*it*/) const {}

    // Expressions

    void operator()(const Infix& it) const { infix_operator(it.symbol, Level::match); }
    void operator()(const InfixType& it) const { infix_operator(it.symbol, Level::sum); }

    void operator()(const Among<Prefix, PrefixType> auto& it) const {
        const FixedToken* token = find_fixed_token(it.symbol.chars());
        if (token == nullptr || !is_prefix_operator(token->kind)) refuse_operator(it.symbol);
    }

    void operator()(const Among<Block, CaseClause> auto& it) const { body(it.body); }

    void operator()(const If& it) const {
        demand(!it.clauses.empty(), node_, "an if needs at least one clause");
    }

    void operator()(const Case& it) const {
        demand(!it.clauses.empty(), node_, "a case needs at least one clause");
        cases(it.clauses);
    }

    void operator()(const Receive& it) const {
        demand(it.clauses || it.timeout, node_, "a receive needs a clause or an after");
        demand(!it.timeout == !it.after, node_, "an after needs a timeout and a body");
        cases(it.clauses);
    }

    void operator()(const Try& it) const {
        demand(it.handlers || it.after, node_, "a try needs a catch clause or an after");
        body(it.body);
        cases(it.clauses);
    }

    void operator()(const Maybe& it) const {
        body(it.body);
        cases(it.otherwise);
    }

    void operator()(const LocalFun& it) const {
        demand(!is_any<Var>(it.name), node_, "a variable can name a function only after a module");
        demand_each(it.arity, is_any<Integer, MacroUse>, "expected an arity");
    }

    void operator()(const RemoteFun& it) const {
        demand_each(it.arity, is_any<Integer, Var, MacroUse>, "expected an arity");
    }

    // Clauses

    void operator()(const Among<Fun, Function> auto& it) const { heads(it.clauses); }

    void operator()(const FunctionClause& it) const {
        for (const Expr& parameter : it.parameters) pattern(parameter);
        body(it.body);
    }

    void operator()(const Handler& it) const {
        demand_each(it.error_class, is_any<Atom, Var, MacroUse>,
                    "a class is an atom or a variable");
        demand_each(it.stack, is_any<Var, MacroUse>, "only a variable can take the stack trace");
        demand(it.error_class || !it.stack, node_, "a stack trace needs a class before it");
        pattern(it.pattern);
        body(it.body);
    }

    // Data

    void operator()(const BitType& it) const {
        demand_each(it.value, is_any<Integer, MacroUse>, "expected an integer");
    }

    void operator()(const Among<Map, MapUpdate> auto& it) const { map_fields(it.fields); }

    void operator()(const Among<Record, RecordUpdate> auto& it) const {
        demand_each(it.fields, is_record_value, "expected a field like name = Value");
    }

    void operator()(const RecordIndex& it) const {
        demand(!is_any<QualifiedName, AnyRecord>(it.name), node_,
               "a native record has no field index");
    }

    void operator()(const ListComprehension& it) const { results(it.elements); }

    void operator()(const MapComprehension& it) const {
        map_fields(it.fields);
        results(it.fields);
    }

    void operator()(const Generator& it) const {
        arrow(it.arrow, is_any<Binary>(it.pattern) || is_open(it.pattern));
    }

    void operator()(const MapGenerator& it) const { arrow(it.arrow, false); }

    // Types

    void operator()(const RecordType& it) const {
        demand(!is_any<AnyRecord>(it.name), node_, "expected a record's name");
        demand_each(it.fields, is_record_field_type, "expected a field like name :: type()");
    }

    void operator()(const ListType& it) const {
        demand(it.element || !it.nonempty, node_, "a nonempty list needs an element's type");
    }

    void operator()(const FunType& it) const {
        demand(!it.any_arity || !it.parameters, node_, "(...) cannot have other parameters");
    }

    void operator()(const BoundedFunType& it) const {
        demand_each(it.function, is_any<FunType>, "expected the type of a function");
        demand_each(it.constraints, is_constraint, "expected a constraint like Name :: type()");
    }

    // Forms

    void operator()(const Attribute& /*it*/) const { validate_attribute(node_); }

    void operator()(const RecordDefinition& it) const {
        demand_each(it.fields, is_record_declaration, "expected a record's field");
    }

    void operator()(const TypeDefinition& it) const {
        demand(is_one_of(it.keyword.chars(), "type", "opaque", "nominal"), node_,
               "expected type, opaque or nominal");
        demand_each(it.parameters, is_type_variable, "a type's parameter is a named variable");
    }

    void operator()(const Spec& it) const {
        demand(is_one_of(it.keyword.chars(), "spec", "callback"), node_,
               "expected spec or callback");
        demand(!it.signatures.empty(), node_, "a spec needs at least one signature");
        const Ref& first = it.signatures.front();
        const auto* bounded = node_cast<BoundedFunType>(first);
        const auto* type = node_cast<FunType>(bounded != nullptr ? bounded->function.ref() : first);
        demand(type == nullptr || !type->any_arity, node_, "a spec must list its parameters");
    }

    // Macros

    void operator()(const Define& it) const {
        demand(it.applied || !it.parameters, node_, "a macro with parameters must be applied");
        demand_each(it.parameters, is_any<Var>, "a macro's parameter is a variable");
    }

    void operator()(const MacroUse& it) const {
        demand(it.applied || !it.arguments, node_, "a macro with arguments must be applied");
        demand_each(it.arguments, std::not_fn(is_any<AllOf, AnyOf, Clauses>),
                    "a macro's argument is one expression or type");
    }

    void operator()(const Clauses& it) const {
        demand(!it.clauses.empty(), node_, "expected at least one clause");
    }

    void operator()(const Among<MacroClause, MacroForm> auto& it) const {
        demand(is_any<MacroUse>(it.use), node_, "expected a macro");
    }

    void operator()(const Verbatim& /*it*/) const {
        throw Error(node_.location(), "only the parser can keep a form as its text");
    }

private:
    [[noreturn]] void refuse_operator(const Symbol& symbol) const {
        throw Error(node_.location(), formatted("{} is no such operator", quoted(symbol.chars())));
    }

    void infix_operator(const Symbol& symbol, Level lowest) const {
        const FixedToken* token = find_fixed_token(symbol.chars());
        if (token == nullptr || token->level < lowest || token->kind == "="_t) {
            refuse_operator(symbol);
        }
    }

    void body(const Ref& run) const {
        demand(static_cast<bool>(run), node_, "a body needs at least one expression");
    }

    void results(const Ref& run) const {
        demand(static_cast<bool>(run), node_, "a comprehension needs something before its ||");
    }

    void arrow(const Symbol& symbol, bool may_take_bits) const {
        const bool takes_bits = is_one_of(symbol.chars(), "<=", "<:=");
        demand(takes_bits || is_one_of(symbol.chars(), "<-", "<:-"), node_,
               "this arrow is unknown");
        demand(!takes_bits || may_take_bits, node_, "only a binary pattern can stand before <=");
    }

    static void map_fields(const Field& fields) {
        demand_each(fields, is_any<MapField>, "a field of a map needs => or :=");
    }

    static void cases(const Clause& clauses) {
        const auto has_pattern = [](const Ref& node) {
            return static_cast<bool>(fields_of<CaseClause>(node).pattern);
        };
        demand_each(clauses, has_pattern,
                    "this clause needs a pattern; only those of an if have none");
    }

    /// Only the outermost operators are the parser's concern: it reads `{f()}` as a pattern.
    static void pattern(const Ref& whole) {
        std::vector<const Ref*> waiting;
        for (const Ref* node = &whole;;) {
            const auto* infix = node_cast<Infix>(*node);
            if (infix != nullptr && !is_one_of(infix->symbol.chars(), "!", "orelse", "andalso")) {
                waiting.push_back(&infix->right.ref());
                node = &infix->left.ref();
            } else if (const auto* match = node_cast<Match>(*node)) {
                waiting.push_back(&match->value.ref());
                node = &match->pattern.ref();
            } else if (const auto* prefix = node_cast<Prefix>(*node)) {
                node = &prefix->operand.ref();
            } else if (const auto* parenthesized = node_cast<Parenthesized>(*node)) {
                node = &parenthesized->inner.ref();
            } else {
                demand(is_any<Var, Atom, Tuple, ListExpr, Integer, Float, Char, String, Binary, Map,
                              Record, RecordIndex, Adjacent, Stringify>(*node) ||
                           is_open(*node),
                       *node, "this expression cannot be a pattern");
                if (waiting.empty()) return;
                node = waiting.back();
                waiting.pop_back();
            }
        }
    }

    static std::string head_of(const FunctionClause& clause) {
        const std::size_t arity = clause.parameters.size();
        if (!clause.name) return formatted("fun/{}", arity);
        if (const auto* variable = clause.name.as<Var>()) {
            return formatted("{}/{}", variable->name.chars(), arity);
        }
        return formatted("{}/{}", atom_literal(clause.name.chars()), arity);
    }

    void heads(const FunClause& clauses) const {
        demand(!clauses.empty(), node_, "a function needs at least one clause");
        const FunctionClause* first = nullptr;
        for (const Ref& each : clauses) {
            const auto* clause = node_cast<FunctionClause>(each);
            if (clause == nullptr || is_open(clause->name) || has_list_hole(clause->parameters)) {
                continue;
            }
            if (is_any<Function>(node_)) {
                demand(clause->name.is_text(), each, "a clause of a function starts with its name");
            } else {
                demand(!clause->name.is_text(), each, "only a variable can name a clause of a fun");
            }
            if (first == nullptr) first = clause;
            if (clause->parameters.size() != first->parameters.size() ||
                !(clause->name.identical(first->name) || equal(clause->name, first->name))) {
                throw Error(each.location(), formatted("a clause for {} stands among those for {}",
                                                       head_of(*clause), head_of(*first)));
            }
        }
    }

    static bool is_record_value(const Ref& node) {
        const auto* field = node_cast<RecordField>(node);
        return field != nullptr && !field->type && (field->value || is_any<MacroUse>(field->name));
    }

    static bool is_record_declaration(const Ref& node) {
        return is_any<RecordField>(node) && !is_any<Var>(fields_of<RecordField>(node).name);
    }

    static bool is_record_field_type(const Ref& node) {
        return is_record_declaration(node) && fields_of<RecordField>(node).type &&
               !fields_of<RecordField>(node).value;
    }

    static bool is_type_variable(const Ref& node) {
        return is_any<Var>(node) && !is_var(node, "_");
    }

    static bool is_constraint(const Ref& node) {
        return is_any<Annotated>(node) && fields_of<Annotated>(node).name.chars() != "_";
    }

    const Ref& node_;
};

QUOTE_API void validate(const Ref& node) {
    if (is_node_of<Sort>(node)) dispatch_node<Sort>(node, NodeCheck(node));
}

} // namespace quote::erlang::detail
