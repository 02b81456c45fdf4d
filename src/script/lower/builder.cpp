#include "script/lower/builder.hpp"

#include <algorithm>

#include "quote/core/error.hpp"

namespace quote::script {

/// Errors in the library's code belong to the place that called it.
Override<const Location*> Builder::at(const Ref& node) {
    const bool has_place = node.span().source != nullptr && !context.in_library;
    const Location* own = has_place ? keep(node.span().location()) : place;
    check_depth(own);
    return {place, own};
}

void Builder::refuse(std::string message) const { throw Error(location(), std::move(message)); }

Variable* Builder::new_variable(bool is_global) {
    Variable* result = variable();
    if (is_global) result->global = program_.new_global();
    return result;
}

const Term* Builder::named(const Term* value) {
    if (is_constant(value) || value->as<term::Use>() != nullptr) return value;
    Variable* name = new_variable(context.is_top_level);
    emit(define(name, value));
    return use(name);
}

const Term* Builder::make(Tag tag, Terms fields) {
    if (!std::ranges::all_of(fields, is_constant)) return term(term::Make{tag, std::move(fields)});
    std::vector<Value> values;
    for (const Term* field : fields) values.push_back(field->as<term::Constant>()->value);
    return constant(program_.heap.permanent(program_.heap.block(tag, values)));
}

const Term* Builder::new_cell() {
    return named(term(term::Make{Key::Reference, {constant(unit)}}));
}

const Term* Builder::contents_of(const Term* cell) {
    return term(term::GetField{cell, {Key::Reference, 0}});
}

void Builder::fill_cell(const Term* cell, const Term* value) {
    emit(term(term::SetField{cell, {Key::Reference, 0}, value}));
}

Function& Builder::new_function(std::size_t arity) {
    Function& function = program_.new_function();
    function.arity = function.direct_arity = narrow(arity);
    function.in_library = context.in_library;
    return function;
}

const Term* Builder::closed(const Term* lambda) {
    closed_lambdas.push_back(lambda);
    const auto& written = *lambda->as<term::Lambda>();
    if (written.function->in_library) note_body(written);
    return constant(program_.closure(*written.function));
}

} // namespace quote::script
