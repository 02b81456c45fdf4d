// The types of expressions. As in OCaml, what is expected of one is known before it is read, and
// chooses among constructors and fields of one name.
#pragma once

#include "script/types/checker.hpp"

namespace quote::script::types {

void check_expression(Checker& checker, const Ref& node, Type* expected);
Type* infer(Checker& checker, const Ref& node);
/// An instance of the type of the value that `path` names. Lowering finds it by `written`.
Type* use_value(Checker& checker, const Ref& path, const Ref& written);
/// Gives `wide`.
Type* coerced(Checker& checker, Type* narrow, Type* wide);
/// It must have the scheme's type for every choice of the universals. `copy` gives an instance of
/// that type, and then those of the universals.
void check_polymorphic(Checker& checker, const Ref& node, FunctionRef<std::vector<Type*>()> copy,
                       FunctionRef<void(Type*)> check);

// Applications.

void check_application(Checker& checker, const Ref& node, Type* expected);
/// A function loses its optional parameters where one without is expected.
void check_argument(Checker& checker, const Ref& node, Type* expected);
/// The result of a function that the syntax applies, such as `let*`.
Type* applied_to(Checker& checker, Type* function, Parts arguments);

// Functions and cases.

void check_function(Checker& checker, const ml::Fun& function, Type* expected);
void check_function(Checker& checker, const ml::Function& function, Type* expected);
void check_match(Checker& checker, const ml::Match& match, Type* expected);
void check_cases(Checker& checker, const Ref& cases, Type* subject, Type* expected);
/// Of `(type a b)`: gives the type that `body` does, with variables for those.
Type* with_abstract_types(Checker& checker, const Ref& names, FunctionRef<Type*()> body);
/// Binds the names of a parameter's pattern, until the caller's Local ends.
void bind_parameters(Checker& checker, std::span<const Ref* const> patterns, Parts types);

// Constructors and records.

/// Also notes it for lowering.
const ConstructorDef& choose_constructor(Checker& checker, const Ref& path, Type* expected);
/// The type of which `[]` or `::` is a constructor here, and then its arguments' types.
std::vector<Type*> list_constructor(Checker& checker, std::string_view name, Type* expected);
/// Copies of its result and then of its arguments.
std::vector<Type*> instance_of(Store& store, const ConstructorDef& constructor);
/// What is written for each argument, or in a pattern nothing for `_`.
std::span<const Ref> arguments_for(Checker& checker, const ConstructorDef& constructor,
                                   const Ref& argument);
/// One for each path, all of one record, and noted for lowering. `are_all` if it has no others.
std::vector<const FieldDef*> choose_fields(Checker& checker, std::span<const Ref* const> paths,
                                           Type* expected, bool are_all);
void check_construct(Checker& checker, const ml::Construct& construct, Type* expected);
void check_record(Checker& checker, const ml::Record& record, Type* expected);
/// Such a record can only have its fields taken, or be given to its constructor.
void refuse_if_inline(Checker& checker, Type* type);
Type* check_field(Checker& checker, const ml::FieldAccess& access);
void check_assignment(Checker& checker, const ml::FieldAccess& access, const Ref& value);

// Effects.

/// Whether it is sure to make no new mutable state, so that its type can be generalized.
bool is_value(const Checker& checker, const Ref& node);
/// Refuses a partial application whose result, of that type, is dropped.
void check_dropped(Checker& checker, const Ref& node, Type* type);
/// Follows what an attribute says of OCaml's warning 5, which is about those.
void heed_warnings(Checker& checker, const ml::FloatingAttribute& attribute);
/// The same as `check_dropped` for those whose type was not known then.
void check_open_statements(Checker& checker);

// Literals and quotations.

Type* literal_type(Checker& checker, const ml::Integer& literal);
Type* literal_type(Checker& checker, const ml::Float& literal);
inline Type* literal_type(Checker& checker, const ml::Char&) {
    return checker.type(checker.known.character);
}
inline Type* literal_type(Checker& checker, const ml::String&) {
    return checker.type(checker.known.string);
}
inline Type* literal_type(Checker& checker, const ml::Bool&) {
    return checker.type(checker.known.boolean);
}
Type* check_quotation(Checker& checker, const Ref& node);
/// Calls `bind` with the pattern in each hole, and the type of what that hole binds.
void check_quoted_pattern(Checker& checker, const Ref& node, Type* expected,
                          FunctionRef<void(const Ref&, Type*)> bind);

} // namespace quote::script::types
