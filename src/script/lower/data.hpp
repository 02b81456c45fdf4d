// Literals, constructors, tuples, lists, arrays and records.
#pragma once

#include "script/lower/part.hpp"
#include "script/resolve/decisions.hpp"

namespace quote::script {

class Data : Part {
public:
    using Part::Part;

    Value literal(const ml::Integer& integer);
    Value literal(const ml::Float& real);
    Value literal(const ml::String& string);
    static Value literal(const ml::Char& character);
    static Value literal(const ml::Bool& truth);

    const Term* lower(const ml::Construct& construct);
    /// Gives the identity of an exception.
    const Term* identity(const ChosenConstructor& chosen);
    enum class ViewPart : std::uint8_t { Make, Take };
    const Term* view(const Constructor& constructor, ViewPart part);

    const Term* lower(const ml::Tagged& tagged);
    const Term* lower(const ml::Cons& cons);
    const Term* lower(const ml::ListExpr& list);
    const Term* lower(const ml::ArrayExpr& array);
    const Term* lower(const ml::Tuple& tuple);
    const Term* lower(const ml::LabelledTuple& tuple);

    // In records.cpp.
    term::FieldOf field_at(const Ref& path) const;
    const Term* lower(const ml::Record& record);
    const Term* lower(const ml::FieldAccess& access);
    const Term* lower(const ml::Index& index) { return indexed(index, {}); }
    const Term* lower(const ml::UserIndex& index) { return indexed(index, {}); }
    const Term* lower(const ml::Assign& assign);

private:
    const Term* make_list(const Terms& elements, const Term* tail);
    const Term* indexed(const ml::Index& index, const Ref& assigned);
    const Term* indexed(const ml::UserIndex& index, const Ref& assigned);
    const Term* index_call(const Ref& opener, Terms arguments);
};

/// Empty for the pattern `C _` of a constructor that does not have one argument.
std::span<const Ref> arguments_of(const Constructor& constructor, const Ref& argument);

} // namespace quote::script
