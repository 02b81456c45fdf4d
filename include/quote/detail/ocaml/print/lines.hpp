// Making the compiler report the lines of the source.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "quote/core/text.hpp"
#include "quote/ocaml/ast.hpp"

namespace quote::ocaml::detail {

/// The compiler takes the name as it stands, up to a quote or the end of the line.
inline std::string line_directive(std::string_view file, std::size_t line) {
    std::string shown(file);
    std::replace_if(
        shown.begin(), shown.end(), [](char c) { return c == '"' || c == '\n' || c == '\r'; }, '_');
    return formatted("# {} \"{}\"", line, shown);
}

/// False for the small parts of a construct, which leave directives to the nodes inside them.
inline bool has_own_line(const Ref& node, Sort sort) {
    if (is_any<InheritedRow>(node)) return sort != Sort::field;
    return !is_any<Dot, PathApply, Attribute, Labelled, LabelledParameter, AbstractTypes,
                   OperatorBinding, FieldPatt, VariantBody, RecordBody, ExtensibleBody,
                   TypeConstraint, FunctorParameter, WithType, WithModule, WithModuleType>(node);
}

} // namespace quote::ocaml::detail
