// The filters and tags that are functions of the runtime.
#pragma once

#include "gen/dtl/syntax/dialect.hpp"
#include "gen/dtl/syntax/tree.hpp"

namespace quote::dtl {

/// The runtime defines each of Django's as `filter_NAME`.
Library builtin_filters(const Dialect& dialect);

/// What `{% load %}` gives for a library that comes with Django, if this is one that is here.
std::optional<Library> shipped_library(std::string_view name);

/// The runtime's `tag_NAME`, which takes the arguments and the options.
TagDefinition runtime_tag(std::string name);

} // namespace quote::dtl
