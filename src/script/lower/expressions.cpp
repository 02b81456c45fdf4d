// Expressions in general, and those that control what runs.
#include <algorithm>

#include "quote/core/text.hpp"
#include "quote/ocaml/names.hpp"
#include "script/lower/lowering.hpp"
#include "script/runtime/show.hpp"

namespace quote::script {
namespace {

const Ref* inside(const Ref& node) {
    if (const auto* typed = node_cast<ml::Typed>(node)) return &typed->value.ref();
    if (const auto* coerced = node_cast<ml::Coerce>(node)) return &coerced->value.ref();
    if (const auto* attributed = node_cast<ml::AttributedExpr>(node))
        return &attributed->inner.ref();
    if (const auto* typed = node_cast<ml::TypedPatt>(node)) return &typed->pattern.ref();
    if (const auto* attributed = node_cast<ml::AttributedPatt>(node))
        return &attributed->inner.ref();
    const auto* function = node_cast<ml::Fun>(node);
    const auto is_type = [](const ml::Parameter& one) { return one.is<ml::AbstractTypes>(); };
    if (function != nullptr && std::ranges::all_of(function->parameters, is_type)) {
        return &function->body.ref();
    }
    return nullptr;
}

std::string module_name(std::string_view path) {
    const std::string_view file = path.substr(path.rfind('/') + 1);
    return ml::to_uid(file.substr(0, file.find('.')));
}

/// `__LINE__` and its kin.
std::optional<Value> place_constant(Heap& heap, std::string_view name, const Location& place) {
    if (name == "__LINE__") return Value::integer(static_cast<Int>(place.line()));
    if (name == "__FILE__") return heap.permanent(heap.string(place.file()));
    if (name == "__MODULE__") return heap.permanent(heap.string(module_name(place.file())));
    if (name == "__LOC__") return heap.permanent(heap.string(place_text(place)));
    return std::nullopt;
}

} // namespace

const Ref& bare(const Ref& node) {
    const Ref* result = &node;
    while (const Ref* inner = inside(*result)) result = inner;
    return *result;
}

template <class... Nodes>
const Term* Lowering::lower_as(const Ref& node) {
    const Term* result = nullptr;
    ((result = node.kind() == kind_of<Nodes> ? lower(fields_of<Nodes>(node)) : result), ...);
    return result;
}

const Term* Lowering::expression(const Ref& written) {
    const Ref& node = bare(written);
    const auto place = at(node);
    if (const Term* result = chain(node)) return result;
    if (const Term* result =
            lower_as<ml::Variable, ml::Apply, ml::Construct, ml::Tagged, ml::Cons, ml::ListExpr,
                     ml::ArrayExpr, ml::Tuple, ml::Record, ml::FieldAccess, ml::Index,
                     ml::UserIndex, ml::Assign, ml::If, ml::While, ml::For, ml::Match, ml::Try,
                     ml::Assert, ml::Lazy, ml::LetOperator, ml::Pack>(node)) {
        return result;
    }
    if (const auto value = literal(node)) return arena_.constant(*value);
    switch (node.kind()) {
        case kind_of<ml::Fun>:
        case kind_of<ml::Function>: {
            const Head head = head_of(node);
            return lambda(declare(head), head);
        }
        case kind_of<ml::Sequence>:
        case kind_of<ml::Let>:
        case kind_of<ml::LetModule>:
        case kind_of<ml::LetException>:
        case kind_of<ml::LetOpen>:
        case kind_of<ml::LocalOpen>: return block(node);
        case kind_of<ml::Quoted>: return build_quotation(node);
        case kind_of<ml::Extension>: refuse("a script cannot run an extension node");
        default:
            refuse("a script cannot use objects or classes; Tree.map and Tree.fold walk a tree");
    }
}

Terms Lowering::expressions(std::span<const Ref> nodes) {
    Terms terms;
    terms.reserve(nodes.size());
    for (const Ref& node : nodes) terms.push_back(expression(node));
    return terms;
}

/// A chain of `;` and `let ... in`, which may be of any length.
const Term* Lowering::block(const Ref& first) {
    Block block(*this);
    const Ref* last = &first;
    while (const Ref* rest = statement(bare(*last))) last = rest;
    return block.close(expression(*last));
}

/// Lowers the first link of a chain, and gives the rest. Null if the node is no link.
const Ref* Lowering::statement(const Ref& node) {
    const auto place = at(node);
    if (const auto* sequence = node_cast<ml::Sequence>(node)) {
        emit(expression(sequence->first));
        return &sequence->rest.ref();
    }
    if (const auto* let = node_cast<ml::Let>(node)) {
        define(let->bindings, static_cast<bool>(let->recursive));
        return &let->body.ref();
    }
    if (const auto* let = node_cast<ml::LetModule>(node)) {
        define_module(let->binding);
        return &let->body.ref();
    }
    if (const auto* let = node_cast<ml::LetException>(node)) {
        declare_exception(let->constructor);
        return &let->body.ref();
    }
    if (const auto* let = node_cast<ml::LetOpen>(node)) {
        context_.frame->open(module(let->module));
        return &let->body.ref();
    }
    if (const auto* open = node_cast<ml::LocalOpen>(node)) {
        context_.frame->open(module_at(open->module));
        return &open->body.ref();
    }
    return nullptr;
}

const Term* Lowering::lower(const ml::Variable& variable) {
    if (variable.path.chars().starts_with("__") && arena_.place != nullptr) {
        if (const auto value =
                place_constant(machine_.heap(), variable.path.chars(), *arena_.place)) {
            return arena_.constant(*value);
        }
    }
    // A copy, so that it has this place.
    return arena_.term(value_of(resolve(Space::Value, variable.path))->form);
}

const Term* Lowering::lower(const ml::If& choice) {
    std::vector<std::pair<const Term*, const Term*>> arms;
    const Ref* last = nullptr;
    for (const auto* arm = &choice; arm != nullptr; arm = node_cast<ml::If>(*last)) {
        arms.push_back({expression(arm->condition), expression(arm->consequence)});
        last = &arm->alternative.ref();
    }
    const Term* result = *last ? expression(*last) : arena_.constant(unit);
    for (std::size_t i = arms.size(); i-- > 0;) {
        result = arena_.term(term::If{arms[i].first, arms[i].second, result});
    }
    return result;
}

const Term* Lowering::lower(const ml::While& loop) {
    return arena_.term(term::While{expression(loop.condition), expression(loop.body)});
}

const Term* Lowering::lower(const ml::For& loop) {
    const Term* first = expression(loop.first);
    const Term* last = expression(loop.last);
    Variable* counter = arena_.variable();
    Block block(*this);
    bind(loop.counter, arena_.use(counter));
    const Term* body = block.close(expression(loop.body));
    return arena_.term(term::For{counter, first, last, loop.upward ? 1 : -1, body});
}

const Term* Lowering::lower(const ml::Assert& assertion) {
    const Term* condition = expression(assertion.condition);
    const Term* place = arena_.constant(Value::address(arena_.place));
    const Term* failure = raise(call_library("Runtime", "assert_failure", {place}));
    return arena_.term(term::If{condition, arena_.constant(unit), failure});
}

const Term* Lowering::lower(const ml::Lazy& suspension) {
    const Term* compute = lambda_of_one([&](const Term*) { return expression(suspension.body); });
    return call_library("Lazy", "from_fun", {compute});
}

/// `let* p = a and* q = b in e` is `( let* ) (( and* ) a b) (fun (p, q) -> e)`.
const Term* Lowering::lower(const ml::LetOperator& let) {
    const auto parts = [](const Ref& link) -> const ml::ValueBinding& {
        return fields_of<ml::ValueBinding>(fields_of<ml::OperatorBinding>(link).binding);
    };
    const auto operator_of = [&](const Ref& link) {
        return value_of(resolve(Space::Value, fields_of<ml::OperatorBinding>(link).keyword));
    };
    const auto links = let.bindings.elements();
    Block block(*this);
    const Term* subject = named(expression(parts(links[0]).value));
    for (const Ref& link : links.subspan(1)) {
        subject = named(apply(operator_of(link), {subject, expression(parts(link).value)}));
    }
    const Term* continuation = lambda_of_one([&](const Term* argument) {
        Captures captures;
        const Pattern* whole = pattern(parts(links[0]).pattern, captures);
        for (const Ref& link : links.subspan(1)) {
            whole = arena_.pattern(
                pattern::Block{Key::Pair, {whole, pattern(parts(link).pattern, captures)}});
        }
        bind(whole, captures, argument);
        return expression(let.body);
    });
    return block.close(apply(operator_of(links[0]), {subject, continuation}));
}

const Term* Lowering::lower(const ml::Pack& packed) {
    Block block(*this);
    return block.close(pack(restrict(module(packed.module), signature(packed.type))));
}

} // namespace quote::script
