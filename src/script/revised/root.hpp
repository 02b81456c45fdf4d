// What a quotation may hold that nothing inside one does.
#pragma once

#include "script/revised/item.hpp"

namespace quote::ocaml::detail::grammar::revised {

/// A tuple or a sequence needs no parentheses around all of a quotation.
struct whole_expr
    : seq<expression, opt<sor<rest_of_sequence, seq<before<",">, rest_of_tuple_expr>,
                              suffix<Statements, &Statements::elements, after_list_hole>>>> {};
struct whole_pattern : seq<pattern, opt<before<",">, rest_of_tuple_pattern>> {};
struct whole_type : seq<core_type, opt<before<"*">, rest_of_product>> {};

struct any_path
    : named<"a name",
            sor<operator_name, lowercase, builtin_constructor, path<applied_modules, value_name>>> {
};

} // namespace quote::ocaml::detail::grammar::revised
