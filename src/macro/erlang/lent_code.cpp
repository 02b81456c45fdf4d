#include "macro/erlang/lent_code.hpp"

#include "macro/erlang/numbered.hpp"
#include "macro/pass.hpp"
#include "quote/erlang.hpp"

namespace quote::macro {
namespace {

using namespace quote::literals;

/// A macro writes `Caller@It` for the caller's `It`.
constexpr std::string_view callers_prefix = "Caller@";

/// Sees nodes whose spans begin at their numbers in `numbers`.
class Reclaimer : public Pass {
public:
    Reclaimer(Marks& marks, const Source& numbers, std::span<const Ref> lent)
        : marks_(marks), numbers_(numbers), lent_(lent), mark_(marks.begin()) {}

    Step enter(Ref& node, FieldInfo field) override {
        const bool has_number = node.span().source == numbers_.data();
        const Ref model = has_number ? lent_[node.span().begin - 1] : Ref();
        if (has_number && is_same(node, model)) {
            node = with_span(node, model.span());
            return Step::descend;
        }
        const Span place = model.span().source != nullptr ? model.span() : Span(marks_.site());
        const auto* variable = node_cast<erlang::Var>(node);
        if (variable != nullptr && variable->name.chars().starts_with(callers_prefix)) {
            const std::string name(variable->name.chars().substr(callers_prefix.size()));
            node = with_mark(erlang::expr<"$var:name$">("name"_h = name), place, unmarked);
        } else {
            node = with_mark(node, place, mark_for(node, field));
        }
        return Step::descend;
    }

private:
    /// A macro may give an argument's annotation to a node of its own.
    bool is_same(const Ref& node, const Ref& model) const {
        const Ref* name = marks_.names().name_in(node);
        const Ref* lent_name = marks_.names().name_in(model);
        if (name == nullptr) return node.kind() == model.kind();
        return lent_name != nullptr && *name == *lent_name;
    }

    Mark mark_for(const Ref& node, FieldInfo field) {
        const Marking marking = marks_.names().marking_of(node, field);
        if (marking == Marking::own) return marks_.begin(mark_);
        return marking == Marking::shared ? mark_ : unmarked;
    }

    Marks& marks_;
    const Source& numbers_;
    std::span<const Ref> lent_;
    Mark mark_;
};

} // namespace

erlang::Exprs LentCode::lend(std::span<const Ref> arguments) {
    const auto number = [&](const Ref& node) {
        lent_.push_back(node);
        return std::ssize(lent_);
    };
    erlang::Exprs terms;
    for (const Ref& argument : arguments) {
        terms += to_numbered(argument, erlang::Expr::field, version_, number);
    }
    return terms;
}

erlang::Expr LentCode::places() const {
    erlang::Exprs all;
    for (const Ref& node : lent_) {
        const bool is_placed = node.span().source == marks_.site().source.data();
        const Position at = (is_placed ? node.location() : marks_.site()).position();
        all +=
            erlang::expr<"{$int:line$, $int:column$}">("line"_h = at.line, "column"_h = at.column);
    }
    return erlang::expr<"{$list:all$}">("all"_h = all);
}

Ref LentCode::take_back(const Ref& terms, FieldInfo field) const {
    const Source numbers("", std::string(lent_.size() + 1, ' '));
    const auto span_of = [&](std::size_t number) {
        if (number == 0 || number > lent_.size()) return Span();
        return Span(Location(numbers, number, number + 1));
    };
    const bool wants_forms = field.sort == erlang::Form::field.sort;
    const FieldInfo root = wants_forms ? erlang::Form::field : erlang::Exprs::field;
    Ref code;
    try {
        code = map_run(fields_of<erlang::ListExpr>(terms).elements,
                       [&](const Ref& term) { return from_numbered(term, root, span_of); });
    } catch (const Error& error) {
        throw Error(formatted("what it returned is not {}: {}",
                              wants_forms ? "a form" : "an expression", error.message()));
    }
    Reclaimer reclaimer(marks_, numbers, lent_);
    return run_pass(code, root, reclaimer);
}

} // namespace quote::macro
