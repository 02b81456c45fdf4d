// How Erlang spells a script's values.
#include <unordered_set>

#include "quote/core/text.hpp"
#include "quote/core/values.hpp"
#include "quote/detail/tree/build.hpp"
#include "quote/erlang/names.hpp"
#include "quote/erlang/quotations.hpp"
#include "script/natives/native.hpp"
#include "script/natives/terms.hpp"
#include "script/trees/languages.hpp"

namespace quote::script {
namespace {

class ErlangSpelling final : public Spelling {
public:
    using Spelling::Spelling;

private:
    using Terms = erlang::Terms;

    static Ref atom(std::string_view name) {
        using namespace quote::literals;
        return erlang::expr<"$atom:name$">("name"_h = name);
    }
    static Ref binary(std::string_view bytes) {
        using namespace quote::literals;
        return erlang::expr<"$bin:bytes$">("bytes"_h = bytes);
    }
    static Ref integer(Int n) { return Terms::integer(digits_of(static_cast<long long>(n))); }
    static Ref tuple(Ref run) {
        return detail::make({}, erlang::Tuple{.elements = detail::trust(std::move(run))});
    }

    Ref expression(Ref tree) override { return checked<erlang::Expr>(std::move(tree)); }

    Ref simple(Value value) override {
        if (value.is_int()) return integer(value.as_int());
        if (value.is_char()) return Terms::character(Ref::of_number(value.as_char()));
        const Key key = value.key();
        const bool is_marked = value.rank() == literal_mark;
        if (key == Key::String) {
            return is_marked ? binary(value->text()) : Terms::string(Ref::of_text(value->text()));
        }
        if (key == Key::Float) return Terms::real(digits_of(value->real()));
        if (value.is_block()) return integer(value->boxed());
        if (key == Key::Unit) return tuple({});
        if (key == Key::None) return Terms::none();
        const Shape& shape = shape_of(value);
        return is_marked && shape.family == Family::Variant ? atom(text_of(shape.name))
                                                            : head(value);
    }

    Ref compound(Form form, Value value, std::span<Ref> parts) override {
        switch (form) {
            case Form::List:
            case Form::Vector:
                return detail::make(
                    {}, erlang::ListExpr{.elements = detail::trust(Ref::of_runs(parts))});
            case Form::ImproperList:
                return detail::make_checked(
                    {}, erlang::ListExpr{
                            .elements = detail::trust(Ref::of_runs(parts.first(parts.size() - 1))),
                            .tail = detail::trust(parts.back())});
            case Form::Map: return map(value, parts);
            case Form::Block: return block(value, parts);
        }
        __builtin_unreachable();
    }

    /// The atom for a constructor or a tag.
    const Ref& head(Value value) {
        return remembered(static_cast<std::size_t>(value.key()),
                          [&] { return atom(erlang::to_atom(text_of(shape_of(value).name))); });
    }

    Ref block(Value value, std::span<Ref> parts) {
        if (value.key() == Key::Some) return std::move(parts[0]);
        const Shape& shape = shape_of(value);
        if (shape.family == Family::Tuple) return tuple(Ref::of_runs(parts));
        if (shape.family != Family::Record) return tuple(run_of(head(value), Ref::of_runs(parts)));
        std::vector<Ref> keys;
        for (const Symbol field : shape.fields) keys.push_back(atom(text_of(field)));
        return Terms::map(Ref::of_runs(keys), Ref::of_runs(parts));
    }

    /// A map that was read from a literal may repeat a key, as the literal did.
    static Ref map(Value value, std::span<Ref> parts) {
        const bool was_literal = value.key() == Key::Cons;
        std::unordered_set<erlang::Expr> seen;
        std::vector<Ref> fields;
        for (; !parts.empty(); parts = parts.subspan(2)) {
            const auto key = detail::unchecked<erlang::Expr>(parts[0]);
            if (!was_literal && !seen.insert(key).second) {
                throw Error(
                    formatted("two keys of this map would both become {}",
                              trim(collect([&](Sink sink) { print_tree(key, sink, {}); }))));
            }
            fields.push_back(
                detail::make({}, erlang::MapField{.key = key, .value = detail::trust(parts[1])}));
        }
        return detail::make({}, erlang::Map{.fields = detail::trust(Ref::of_runs(fields))});
    }
};

} // namespace

void add_erlang_terms(Natives& module) {
    module.add("term", [](Heap& heap, Value value) {
        return value.is_block(Key::Tree) ? value : to_value(heap, ErlangSpelling(heap).term(value));
    });
}

} // namespace quote::script
