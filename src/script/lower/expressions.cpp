#include "script/lower/expressions.hpp"

#include <algorithm>

#include "script/lower/evaluation.hpp"
#include "script/lower/lowering.hpp"
#include "script/lower/patterns.hpp"
#include "script/trees/languages.hpp"

namespace quote::script {
namespace {

/// A link of a chain of `;` and `let ... in`.
template <class Node>
concept Statement = OneOf<Node, ml::Sequence, ml::Let, ml::LetModule, ml::LetException, ml::LetOpen,
                          ml::LocalOpen, ml::LocalItem>;
template <class Node>
concept DataNode =
    OneOf<Node, ml::Construct, ml::Tagged, ml::Cons, ml::ListExpr, ml::ArrayExpr, ml::Tuple,
          ml::LabelledTuple, ml::Record, ml::FieldAccess, ml::Index, ml::UserIndex, ml::Assign>;

/// For one node, which is bare.
class Expression : Part {
public:
    Expression(Lowering& lowering, const Ref& node) : Part(lowering), node_(node) {}

    const Term* lower() {
        const auto place = code_.at(node_);
        return dispatch<ml::Sort::expr>(node_, [&](const auto& it) { return lower(it); });
    }

private:
    template <Refused Node>
    [[noreturn]] const Term* lower(const Node&) {
        code_.refuse(refusal<Node>());
    }
    const Term* lower(const OneOf<ml::Typed, ml::Coerce> auto& it) { return expression(it.value); }
    const Term* lower(const ml::AttributedExpr& it) { return expression(it.inner); }
    const Term* lower(const ml::Unit&) { return code_.constant(unit); }
    const Term* lower(const Literal auto& it) { return code_.constant(all_.data.literal(it)); }
    const Term* lower(const DataNode auto& it) { return all_.data.lower(it); }
    const Term* lower(const OneOf<ml::Match, ml::Try> auto& it) { return all_.cases.lower(it); }
    const Term* lower(const ml::Apply&) { return all_.calls.application(node_); }
    const Term* lower(const ml::Pack& it) { return all_.modules.lower(it); }

    const Term* lower(const OneOf<ml::Fun, ml::Function> auto&) {
        const Head head = head_of(node_);
        return all_.functions.lambda(all_.functions.declare(head), head);
    }

    const Term* lower(const ml::Variable& variable) {
        // A copy, so that it has this place.
        return code_.term(environment_.value_of(environment_.of(variable.path))->form);
    }

    /// The chain may be of any length.
    const Term* lower(const Statement auto&) {
        Builder::Block block(code_);
        const Ref* last = &node_;
        while (const Ref* rest = statement(bare(*last))) last = rest;
        return block.close(expression(*last));
    }

    /// Lowers the first link of a chain, and gives the rest. Null if the node is no link.
    const Ref* statement(const Ref& node) {
        const auto place = code_.at(node);
        return dispatch<ml::Sort::expr>(
            node, [&](const Statement auto& it) { return &link(it); },
            [](const auto&) -> const Ref* { return nullptr; });
    }
    const Ref& link(const ml::Sequence& sequence) {
        code_.emit(expression(sequence.first));
        return sequence.rest;
    }
    const Ref& link(const ml::Let& let) {
        all_.bindings.define(let.bindings, static_cast<bool>(let.recursive));
        return let.body;
    }
    const Ref& link(const ml::LetModule& let) {
        all_.items.define_module(let.binding);
        return let.body;
    }
    const Ref& link(const ml::LetException& let) {
        all_.items.define_exception(let.constructor);
        return let.body;
    }
    const Ref& link(const ml::LetOpen& let) {
        environment_.bind(let.module, all_.modules.module(let.module));
        return let.body;
    }
    const Ref& link(const ml::LocalItem& let) {
        all_.items.items(let.item);
        return let.body;
    }
    static const Ref& link(const ml::LocalOpen& open) { return open.body; }

    const Term* lower(const ml::If& choice) {
        std::vector<std::pair<const Term*, const Term*>> arms;
        const Ref* last = nullptr;
        for (const auto* arm = &choice; arm != nullptr; arm = node_cast<ml::If>(*last)) {
            arms.push_back({expression(arm->condition), expression(arm->consequence)});
            last = &arm->alternative.ref();
        }
        const Term* result = *last ? expression(*last) : code_.constant(unit);
        for (std::size_t i = arms.size(); i-- > 0;) {
            result = code_.term(term::If{arms[i].first, arms[i].second, result});
        }
        return result;
    }

    const Term* lower(const ml::While& loop) {
        return code_.term(term::While{expression(loop.condition), expression(loop.body)});
    }

    const Term* lower(const ml::For& loop) {
        const Term* first = expression(loop.first);
        const Term* last = expression(loop.last);
        Variable* counter = code_.variable();
        Builder::Block block(code_);
        all_.bindings.bind(loop.counter, code_.use(counter));
        const Term* body = block.close(expression(loop.body));
        return code_.term(term::For{counter, first, last, loop.upward ? 1 : -1, body});
    }

    const Term* lower(const ml::Assert& assertion) {
        const Term* condition = expression(assertion.condition);
        const Term* failure = call_library("Runtime", "assert_failure", {code_.place_address()});
        return code_.term(term::If{condition, code_.constant(unit), code_.raise(failure)});
    }

    const Term* lower(const ml::Lazy& suspension) {
        const auto body = [&](const Term*) { return expression(suspension.body); };
        return call_library("Lazy", "from_fun", {all_.functions.lambda_of_one(body)});
    }

    /// `let* p = a and* q = b in e` is `( let* ) (( and* ) a b) (fun (p, q) -> e)`.
    const Term* lower(const ml::LetOperator& let) {
        const auto parts = [](const Ref& one) -> const ml::ValueBinding& {
            return binding_of(fields_of<ml::OperatorBinding>(one).binding);
        };
        const auto call = [&](const Ref& one, Terms operands) {
            const Lowered callee = environment_.of(fields_of<ml::OperatorBinding>(one).keyword);
            return all_.calls.apply(environment_.value_of(callee), std::move(operands));
        };
        const auto links = let.bindings.elements();
        Builder::Block block(code_);
        const Term* subject = code_.named(expression(parts(links.front()).value));
        for (const Ref& one : links.subspan(1)) {
            subject = code_.named(call(one, {subject, expression(parts(one).value)}));
        }
        const Term* continuation = all_.functions.lambda_of_one([&](const Term* argument) {
            PatternLowering patterns(all_);
            const Pattern* whole = patterns.pattern(parts(links.front()).pattern);
            for (const Ref& one : links.subspan(1)) {
                const Pattern* next = patterns.pattern(parts(one).pattern);
                whole = code_.pattern(pattern::Block{Key::Pair, {whole, next}});
            }
            all_.bindings.bind(whole, argument);
            return expression(let.body);
        });
        return block.close(call(links.front(), {subject, continuation}));
    }

    const Term* lower(const ml::Quoted&) {
        const ReadQuotation& read = all_.resolution.quotations[node_];
        const Template& pattern = read.quotation.pattern();
        Evaluation evaluation(all_, read.quotation);
        Terms arguments;
        if (read.label) arguments.push_back(expression(read.label));
        for (std::size_t slot = 0; slot < read.holes.size(); ++slot) {
            const Term* value = expression(read.holes[slot]);
            if (value_of(pattern.holes()[slot].tag) == HoleValue::term) {
                const auto place = code_.at(read.holes[slot]);
                value = call_library(module_of(pattern.language()), "term", {value});
            }
            arguments.push_back(value);
        }
        // Arguments are computed from the last to the first, and holes in the order they are
        // written.
        std::ranges::reverse(arguments);
        return evaluation.build(std::move(arguments));
    }

    const Ref& node_;
};

} // namespace

const Term* lower_expression(Lowering& lowering, const Ref& node) {
    return Expression(lowering, bare(node)).lower();
}

} // namespace quote::script
