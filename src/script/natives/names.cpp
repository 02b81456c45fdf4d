// Legal names in each language, and sets of them.
#include "quote/core/names.hpp"

#include "quote/erlang/names.hpp"
#include "quote/ocaml/names.hpp"
#include "script/natives/native.hpp"

namespace quote::script {
namespace {

using Text = std::string_view;

struct Names final : Foreign {
    static constexpr Text kind = "a set of names";

    explicit Names(NameSet::Convert convert) : set(convert) {}
    Text description() const override { return kind; }

    NameSet set;
};

template <NameSet::Convert convert>
std::unique_ptr<Names> new_set(Value) {
    return std::make_unique<Names>(convert);
}

} // namespace

void add_names(Natives& module) {
    module.add("snake_case", snake_case);
    module.add("camel_case", camel_case);
    module.add("pascal_case", pascal_case);
    module.add("upper_case", upper_case);
    module.add("name", [](Names& names, Text text) { return Text(names.set(text)); });
    module.add("fresh", [](Names& names, Text hint) { return names.set.fresh(hint); });
    module.add("reserve", [](Names& names, Text name) { names.set.reserve(name); });
    module.add("reserve_all", [](Names& names, const Ref& tree) { names.set.reserve_all(tree); });
}

void add_ocaml(Natives& module) {
    module.add("is_keyword", ocaml::is_keyword);
    module.add("is_lid", ocaml::is_lid);
    module.add("is_uid", ocaml::is_uid);
    module.add("is_operator", ocaml::is_operator);
    module.add("to_lid", ocaml::to_lid);
    module.add("to_uid", ocaml::to_uid);
    module.add("lids", new_set<ocaml::to_lid>);
    module.add("uids", new_set<ocaml::to_uid>);
    add_ocaml_terms(module);
}

void add_erlang(Natives& module) {
    module.add("is_keyword", erlang::is_keyword);
    module.add("is_atom", erlang::is_atom);
    module.add("is_bare_atom", erlang::is_bare_atom);
    module.add("is_var", erlang::is_var);
    module.add("to_atom", erlang::to_atom);
    module.add("to_var", erlang::to_var);
    module.add("atoms", new_set<erlang::to_atom>);
    module.add("vars", new_set<erlang::to_var>);
    add_erlang_terms(module);
}

} // namespace quote::script
