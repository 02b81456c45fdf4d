// The other end of quote_transform.erl.
//
// A request is `{Path, [{File, FirstLine, Blank, Term}]}`, with an entry for each form. `Blank` is
// a text of spaces with the form's lines and columns, and each annotation in `Term` is an offset in
// it. The term for `-macro(Value)` is `{macro, Offset, Expression}`.
//
// The reply is `{[{Index, same | Form}], [Input]}`. `Index` counts the entries from 1, and tells
// which one a form comes from. An annotation is twice its offset, plus one if a macro made it.
#pragma once

#include <string>
#include <vector>

#include "macro/expand.hpp"

namespace quote::macro {

struct Transformed {
    /// The forms, and the files that their macros read. Empty if there are faults.
    std::string reply;
    std::vector<Failure> faults;
};

Transformed transform_forms(const Source& request, const Settings& settings, Files& files);

} // namespace quote::macro
