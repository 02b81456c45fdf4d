// `<:ctyp< f : a -> b >>` is both a field and a function type with a label. It is read as the type,
// and becomes the field wherever one is wanted.
#pragma once

#include "quote/core/language.hpp"

namespace quote::script {

bool is_field_sort(const Language& language, SortId sort);
/// The run with each labelled function type as a field.
Ref as_fields(const Ref& run);
/// Makes a run fit a hole for fields. Among a record's values or patterns, a variable is a pun.
void convert_for(const Language& language, SortId sort, Ref& run);
/// The other way, for a field whose type is a function's; anything else stays as it is.
Ref as_labelled_arrow(const Ref& tree);

} // namespace quote::script
