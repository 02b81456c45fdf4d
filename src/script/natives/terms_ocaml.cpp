// How OCaml spells a script's values.
#include "quote/core/values.hpp"
#include "quote/detail/tree/build.hpp"
#include "quote/ocaml/term.hpp"
#include "script/natives/native.hpp"
#include "script/natives/terms.hpp"
#include "script/resolve/syntax.hpp"

namespace quote::script {
namespace {

class OcamlSpelling final : public Spelling {
public:
    using Spelling::Spelling;

private:
    using Terms = Syntax<ocaml::Sort>::Terms;

    static Ref integer(Int n, std::string_view suffix = "") {
        return detail::make(
            {},
            ocaml::Integer{.digits = detail::trust(digits_of(static_cast<long long>(n))),
                           .suffix = detail::trust(suffix.empty() ? Ref() : Ref::of_text(suffix))});
    }

    Ref expression(Ref tree) override { return checked<ocaml::Expr>(std::move(tree)); }

    Ref simple(Value value) override {
        if (value.is_int()) return integer(value.as_int());
        if (value.is_char()) return Terms::character(Ref::of_number(value.as_char()));
        const Key key = value.key();
        if (key == Key::String) return Terms::string(Ref::of_text(value->text()));
        if (key == Key::Float) return Terms::real(digits_of(value->real()));
        if (key == Key::Int32) return integer(value->boxed(), "l");
        if (key == Key::Int64) return integer(value->boxed(), "L");
        if (key == Key::Nativeint) return integer(value->boxed(), "n");
        return head(value);
    }

    Ref compound(Form form, Value value, std::span<Ref> parts) override {
        switch (form) {
            case Form::List: return all<ocaml::ListExpr>(parts);
            case Form::Vector: return all<ocaml::ArrayExpr>(parts);
            case Form::Map: return pairs(parts);
            case Form::Block: return block(value, parts);
            case Form::ImproperList: wrong_kind("a list that ends with []", value);
        }
        __builtin_unreachable();
    }

    template <class Node>
    static Ref all(std::span<Ref> parts) {
        return detail::make({}, Node{.elements = detail::trust(Ref::of_runs(parts))});
    }

    static Ref pairs(std::span<Ref> parts) {
        std::vector<Ref> made;
        for (; !parts.empty(); parts = parts.subspan(2)) {
            made.push_back(all<ocaml::Tuple>(parts.first(2)));
        }
        return all<ocaml::ListExpr>(made);
    }

    /// A constructor or a tag, with no argument. Its name is checked once.
    const Ref& head(Value value) {
        return remembered(static_cast<std::size_t>(value.key()), [&] {
            const Shape& shape = shape_of(value);
            const auto name = [&] { return detail::trust(Ref::of_text(text_of(shape.name))); };
            return shape.family == Family::Variant
                       ? detail::make_checked({}, ocaml::Tagged{.tag = name()})
                       : detail::make_checked({}, ocaml::Construct{.path = name()});
        });
    }

    Ref block(Value value, std::span<Ref> parts) {
        const Shape& shape = shape_of(value);
        if (shape.family == Family::Record) return record(shape, parts);
        if (shape.family == Family::Tuple && shape.name != Symbol{}) return labelled(shape, parts);
        Ref inside = parts.size() == 1 ? std::move(parts[0]) : all<ocaml::Tuple>(parts);
        if (shape.family == Family::Tuple) return inside;
        if (shape.family == Family::Variant) {
            return detail::make({}, ocaml::Tagged{.tag = fields_of<ocaml::Tagged>(head(value)).tag,
                                                  .argument = detail::trust(std::move(inside))});
        }
        return detail::make({},
                            ocaml::Construct{.path = fields_of<ocaml::Construct>(head(value)).path,
                                             .argument = detail::trust(std::move(inside))});
    }

    Ref labelled(const Shape& shape, std::span<Ref> parts) const {
        const std::vector<std::string_view> labels = split_labels(text_of(shape.name));
        for (std::size_t i = 0; i < parts.size(); ++i) {
            if (labels[i].empty()) continue;
            parts[i] =
                detail::make({}, ocaml::Labelled{.label = detail::trust(Ref::of_text(labels[i])),
                                                 .value = detail::trust(parts[i])});
        }
        return all<ocaml::LabelledTuple>(parts);
    }

    Ref record(const Shape& shape, std::span<Ref> parts) const {
        for (std::size_t i = 0; i < parts.size(); ++i) {
            const Ref name = Ref::of_text(text_of(shape.fields[i]));
            parts[i] = detail::make({}, ocaml::FieldValue{.field = detail::trust(name),
                                                          .value = detail::trust(parts[i])});
        }
        return detail::make({}, ocaml::Record{.fields = detail::trust(Ref::of_runs(parts))});
    }
};

} // namespace

void add_ocaml_terms(Natives& module) {
    module.add("term", [](Heap& heap, Value value) {
        return value.is_block(Key::Tree) ? value : to_value(heap, OcamlSpelling(heap).term(value));
    });
}

} // namespace quote::script
