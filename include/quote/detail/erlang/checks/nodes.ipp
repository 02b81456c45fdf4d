#pragma once

#include <functional>
#include <vector>

#include "quote/core/error.hpp"
#include "quote/detail/erlang/checks/checks.hpp"
#include "quote/detail/erlang/lexer/escapes.hpp"
#include "quote/detail/erlang/lexer/tokens.hpp"
#include "quote/detail/erlang/nodes.hpp"

namespace quote::erlang::detail {

inline void demand(bool holds, const Ref& culprit, const char* message) {
    if (!holds) throw Error(culprit.location(), message);
}

/// Each element of `run` that is not a hole must pass `test`.
template <class Test>
void demand_each(const Ref& run, Test test, const char* message) {
    for (const Ref& element : run.elements()) {
        demand(element.is_hole() || test(element), element, message);
    }
}

/// Only the outermost operators are the parser's concern: it reads `{f()}` as a pattern.
inline void validate_pattern(const Ref& whole) {
    std::vector<const Ref*> waiting;
    for (const Ref* node = &whole;;) {
        const auto* infix = node_cast<Infix>(*node);
        if (is_any<Match>(*node)) {
            waiting.push_back(&fields_of<Match>(*node).value.ref());
            node = &fields_of<Match>(*node).pattern.ref();
        } else if (infix != nullptr &&
                   !is_one_of(infix->symbol.chars(), "!", "orelse", "andalso")) {
            waiting.push_back(&infix->right.ref());
            node = &infix->left.ref();
        } else if (is_any<Prefix, Parenthesized>(*node)) {
            node = &node->fields().back();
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

inline std::string head_of(const FunctionClause& clause) {
    const Ref& name = clause.name.is_node() ? clause.name.fields()[0] : clause.name;
    const std::string shown =
        clause.name.is_text() ? atom_literal(name.chars()) : formatted("{}", name.chars());
    return formatted("{}/{}", name ? shown : "fun", clause.parameters.size());
}

inline void validate_heads(const Ref& owner, const FunClause& clauses) {
    demand(!clauses.empty(), owner, "a function needs at least one clause");
    const FunctionClause* first = nullptr;
    for (const Ref& node : clauses) {
        const auto* clause = node_cast<FunctionClause>(node);
        if (clause == nullptr || is_open(clause->name) || has_list_hole(clause->parameters)) {
            continue;
        }
        if (is_any<Function>(owner)) {
            demand(clause->name.is_text(), node, "a clause of a function starts with its name");
        } else {
            demand(!clause->name.is_text(), node, "only a variable can name a clause of a fun");
        }
        if (first == nullptr) first = clause;
        if (clause->parameters.size() != first->parameters.size() ||
            !(clause->name.identical(first->name) || equal(clause->name, first->name))) {
            throw Error(node.location(), formatted("a clause for {} stands among those for {}",
                                                   head_of(*clause), head_of(*first)));
        }
    }
}

inline void validate_body(const Ref& owner, const Ref& body) {
    demand(static_cast<bool>(body), owner, "a body needs at least one expression");
}

inline void validate_cases(const Ref& clauses) {
    const auto has_pattern = [](const Ref& node) { return !!fields_of<CaseClause>(node).pattern; };
    demand_each(clauses, has_pattern, "this clause needs a pattern; only those of an if have none");
}

inline void validate_handler(const Ref& node) {
    const auto& handler = fields_of<Handler>(node);
    demand_each(handler.error_class, is_any<Atom, Var, MacroUse>,
                "a class is an atom or a variable");
    demand_each(handler.stack, is_any<Var, MacroUse>, "only a variable can take the stack trace");
    demand(handler.error_class || !handler.stack, node, "a stack trace needs a class before it");
    validate_pattern(handler.pattern);
    validate_body(node, handler.body);
}

inline bool is_record_value(const Ref& node) {
    const auto* field = node_cast<RecordField>(node);
    return field != nullptr && !field->type && (field->value || is_any<MacroUse>(field->name));
}

inline bool is_record_declaration(const Ref& node) {
    return is_any<RecordField>(node) && !is_any<Var>(fields_of<RecordField>(node).name);
}

inline bool is_record_field_type(const Ref& node) {
    return is_record_declaration(node) && fields_of<RecordField>(node).type &&
           !fields_of<RecordField>(node).value;
}

inline bool is_type_variable(const Ref& node) { return is_any<Var>(node) && !is_var(node, "_"); }

inline bool is_constraint(const Ref& node) {
    return is_any<Annotated>(node) && fields_of<Annotated>(node).name.chars() != "_";
}

inline void validate_spec(const Ref& node) {
    const auto& spec = fields_of<Spec>(node);
    demand(is_one_of(spec.keyword.chars(), "spec", "callback"), node, "expected spec or callback");
    demand(!spec.signatures.empty(), node, "a spec needs at least one signature");
    const auto* bounded = node_cast<BoundedFunType>(spec.signatures.front());
    const auto* first =
        node_cast<FunType>(bounded != nullptr ? Ref(bounded->function) : Ref(spec.signatures[0]));
    demand(first == nullptr || !first->any_arity, node, "a spec must list its parameters");
}

inline void validate_operator(const Ref& node, const Symbol& symbol, Level lowest) {
    const FixedToken* token = find_fixed_token(symbol.chars());
    const bool fits = token != nullptr &&
                      (lowest == Level::prefix ? is_prefix_operator(token->kind)
                                               : token->level >= lowest && token->kind != "="_t);
    if (!fits)
        throw Error(node.location(), formatted("{} is no such operator", quoted(symbol.chars())));
}

inline void validate_generator(const Ref& node, const Symbol& arrow, bool may_take_bits) {
    const bool takes_bits = is_one_of(arrow.chars(), "<=", "<:=");
    demand(takes_bits || is_one_of(arrow.chars(), "<-", "<:-"), node, "this arrow is unknown");
    demand(!takes_bits || may_take_bits, node, "only a binary pattern can stand before <=");
}

QUOTE_API void validate(const Ref& node) {
    const auto fields = node.fields();
    switch (node.kind()) {
        case kind_of<Infix>:
            return validate_operator(node, fields_of<Infix>(node).symbol, Level::match);
        case kind_of<InfixType>:
            return validate_operator(node, fields_of<InfixType>(node).symbol, Level::sum);
        case kind_of<Prefix>:
        case kind_of<PrefixType>:
            return validate_operator(node, unchecked<Symbol>(fields[0]), Level::prefix);
        case kind_of<Block>:
        case kind_of<CaseClause>: return validate_body(node, fields.back());
        case kind_of<If>: return demand(!!fields[0], node, "an if needs at least one clause");
        case kind_of<Case>:
            demand(!!fields.back(), node, "a case needs at least one clause");
            return validate_cases(fields.back());
        case kind_of<Receive>: {
            const auto& [clauses, timeout, after] = fields_of<Receive>(node);
            demand(clauses || timeout, node, "a receive needs a clause or an after");
            demand(!timeout == !after, node, "an after needs a timeout and a body");
            return validate_cases(clauses);
        }
        case kind_of<Try>: {
            const auto& [body, clauses, handlers, after] = fields_of<Try>(node);
            demand(handlers || after, node, "a try needs a catch clause or an after");
            validate_body(node, body);
            return validate_cases(clauses);
        }
        case kind_of<Maybe>:
            validate_body(node, fields_of<Maybe>(node).body);
            return validate_cases(fields_of<Maybe>(node).otherwise);
        case kind_of<Fun>: return validate_heads(node, fields_of<Fun>(node).clauses);
        case kind_of<Function>: return validate_heads(node, fields_of<Function>(node).clauses);
        case kind_of<FunctionClause>:
            for (const Expr& parameter : fields_of<FunctionClause>(node).parameters) {
                validate_pattern(parameter);
            }
            return validate_body(node, fields.back());
        case kind_of<Handler>: return validate_handler(node);
        case kind_of<LocalFun>:
            demand(!is_any<Var>(fields_of<LocalFun>(node).name), node,
                   "a variable can name a function only after a module");
            return demand_each(fields.back(), is_any<Integer, MacroUse>, "expected an arity");
        case kind_of<RemoteFun>:
            return demand_each(fields.back(), is_any<Integer, Var, MacroUse>, "expected an arity");
        case kind_of<BitType>:
            return demand_each(fields.back(), is_any<Integer, MacroUse>, "expected an integer");
        case kind_of<Map>:
        case kind_of<MapUpdate>:
            return demand_each(fields.back(), is_any<MapField>, "a field of a map needs => or :=");
        case kind_of<MapComprehension>:
            demand_each(fields[0], is_any<MapField>, "a field of a map needs => or :=");
            [[fallthrough]];
        case kind_of<ListComprehension>:
            return demand(!!fields[0], node, "a comprehension needs something before its ||");
        case kind_of<Record>:
        case kind_of<RecordUpdate>:
            return demand_each(fields.back(), is_record_value,
                               "expected a field like name = Value");
        case kind_of<RecordIndex>:
            return demand(!is_any<QualifiedName, AnyRecord>(fields[0]), node,
                          "a native record has no field index");
        case kind_of<RecordDefinition>:
            return demand_each(fields.back(), is_record_declaration, "expected a record's field");
        case kind_of<RecordType>:
            demand(!is_any<AnyRecord>(fields_of<RecordType>(node).name), node,
                   "expected a record's name");
            return demand_each(fields.back(), is_record_field_type,
                               "expected a field like name :: type()");
        case kind_of<Generator>:
            return validate_generator(node, fields_of<Generator>(node).arrow,
                                      is_any<Binary>(fields[0]) || is_open(fields[0]));
        case kind_of<MapGenerator>:
            return validate_generator(node, fields_of<MapGenerator>(node).arrow, false);
        case kind_of<ListType>:
            return demand(fields[0] || !fields[1], node, "a nonempty list needs an element's type");
        case kind_of<FunType>:
            return demand(!fields[0] || !fields[1], node, "(...) cannot have other parameters");
        case kind_of<BoundedFunType>:
            demand_each(fields[0], is_any<FunType>, "expected the type of a function");
            return demand_each(fields[1], is_constraint,
                               "expected a constraint like Name :: type()");
        case kind_of<TypeDefinition>:
            demand(is_one_of(fields[0].chars(), "type", "opaque", "nominal"), node,
                   "expected type, opaque or nominal");
            return demand_each(fields_of<TypeDefinition>(node).parameters, is_type_variable,
                               "a type's parameter is a named variable");
        case kind_of<Spec>: return validate_spec(node);
        case kind_of<Attribute>: return validate_attribute(node);
        case kind_of<Define>:
            return demand_each(fields_of<Define>(node).parameters, is_any<Var>,
                               "a macro's parameter is a variable");
        case kind_of<MacroUse>:
            return demand_each(fields.back(), std::not_fn(is_any<AllOf, AnyOf, Clauses>),
                               "a macro's argument is one expression or type");
        case kind_of<Clauses>: return demand(!!fields[0], node, "expected at least one clause");
        case kind_of<MacroClause>:
        case kind_of<MacroForm>:
            return demand(is_any<MacroUse>(fields[0]), node, "expected a macro");
        default: return;
    }
}

} // namespace quote::erlang::detail

#include "quote/detail/erlang/checks/attributes.ipp"
#include "quote/detail/erlang/checks/release.ipp"
