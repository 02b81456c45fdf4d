#include "macro/ocaml/results.hpp"

#include <algorithm>

#include "macro/marks.hpp"
#include "macro/pass.hpp"
#include "quote/core/walk.hpp"
#include "quote/ocaml.hpp"

namespace quote::macro {
namespace {

using namespace quote::literals;

bool is_written_open(const Ref& item) {
    if (const auto* open = node_cast<ocaml::Open>(item)) return mark_of(open->module) != unmarked;
    return is_any<ocaml::OpenSpec>(item) && mark_of(item) != unmarked;
}

Ref included(const Ref& items, FieldInfo field, Span place) {
    if (field.sort == ocaml::SigItem::field.sort) {
        const Ref signature = make(place, ocaml::Signature{.items = trust(items)});
        return make(place, ocaml::IncludeSpec{.type = trust(signature)});
    }
    const Ref structure = make(place, ocaml::Structure{.items = trust(items)});
    return make(place, ocaml::Include{.module = trust(structure)});
}

Ref placed(const Ref& tree, Span place) {
    return rewrite(tree, [&](const Ref& node) { return with_mark(node, place, unmarked); });
}

} // namespace

Ref fitted_result(Ref result, FieldInfo field) {
    if (Role::of<ocaml::Expr>().suits(field.sort) && result.elements().size() > 1) {
        return ocaml::expr<"$seq:steps$">("steps"_h = checked<List<ocaml::Expr>>(result));
    }
    // Items and declarations may come in any number, but an expression in a list stays one.
    const SortInfo::Form form = ocaml::language().sorts[field.sort].form;
    const bool takes_run =
        form == SortInfo::items || (form == SortInfo::group && field.shape == FieldInfo::list);
    result = admit(ocaml::language(), {takes_run ? FieldInfo::list : FieldInfo::one, field.sort},
                   std::move(result));
    return std::ranges::any_of(result.elements(), is_written_open) ? included(result, field, {})
                                                                   : result;
}

Ref without_warnings(const Ref& items, FieldInfo field, Span place) {
    if (!items) return {};
    place.end = place.begin;
    // What is unused or redundant, and what is only a matter of style.
    const Ref attribute =
        ocaml::str_item<R"([@@@ocaml.warning "-4-9-11-23-26-27-32..42-44-45-56-60-66-67-69"])">();
    return included(run_of(placed(attribute, place), items), field, place);
}

Ref error_extension(const Error& error) {
    return placed(ocaml::expr<"[%ocaml.error $str:text$]">("text"_h = error.message()),
                  error.location());
}

Ref ocaml_error_item(const Error& error) {
    return placed(ocaml::str_item<"[%%ocaml.error $str:text$]">("text"_h = error.message()),
                  error.location());
}

} // namespace quote::macro
