// The function that a user's own kind of index stands for.
#pragma once

#include <string>
#include <string_view>

#include "quote/core/text.hpp"
#include "quote/ocaml/ast.hpp"

namespace quote::ocaml::detail {

/// `.%()` for `a.%(i)`, and `.%(;..)<-` for an assignment to `a.%(i; j)`.
inline std::string index_operator(const UserIndex& index, bool is_assigned) {
    const std::string_view opener = index.opener.chars();
    const char closer = opener.ends_with('(') ? ')' : opener.ends_with('[') ? ']' : '}';
    return formatted("{}{}{}{}", opener, index.indices.size() > 1 ? ";.." : "", closer,
                     is_assigned ? "<-" : "");
}

} // namespace quote::ocaml::detail
