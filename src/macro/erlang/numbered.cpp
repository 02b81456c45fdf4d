#include "macro/erlang/numbered.hpp"

#include "macro/erlang/attributes.hpp"
#include "macro/pass.hpp"
#include "quote/detail/erlang/abstract/read_form.hpp"
#include "quote/detail/erlang/abstract/write_chain.hpp"
#include "quote/detail/erlang/abstract/write_data.hpp"
#include "quote/detail/erlang/abstract/write_expr.hpp"
#include "quote/detail/erlang/abstract/write_form.hpp"
#include "quote/detail/erlang/abstract/write_type.hpp"

namespace quote::macro {
namespace {

bool holds_forms(FieldInfo field) { return field.sort == erlang::Form::field.sort; }

/// The reader gives each node the span of its term.
class TermPlacer : public Pass {
public:
    explicit TermPlacer(FunctionRef<Span(std::size_t)> span_of) : span_of_(span_of) {}

    Step enter(Ref& term, FieldInfo /*field*/) override {
        if (!erlang::detail::TermNode(term).tag.empty()) {
            const Ref& annotation = erlang::detail::term_elements(term)[1];
            term = with_span(term, span_of_(small_number(annotation)));
        }
        return Step::descend;
    }

private:
    FunctionRef<Span(std::size_t)> span_of_;
};

} // namespace

erlang::Expr to_numbered(const Ref& node, FieldInfo field, erlang::Version version,
                         std::function<std::int64_t(const Ref& node)> number_of) {
    erlang::detail::AbstractWriter writer(version, std::move(number_of));
    return detail::unchecked<erlang::Expr>(holds_forms(field)
                                               ? writer.write<erlang::Sort::form>(node).term
                                               : writer.write<erlang::Sort::expr>(node).term);
}

Ref from_numbered(const Ref& term, FieldInfo field, FunctionRef<Span(std::size_t)> span_of) {
    TermPlacer placer(span_of);
    const Ref placed = run_pass(term, erlang::Expr::field, placer);
    return holds_forms(field) ? erlang::detail::abstract::form(placed).ref
                              : erlang::detail::abstract::expr(placed).ref;
}

} // namespace quote::macro
