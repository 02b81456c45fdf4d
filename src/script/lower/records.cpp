// Records, and indexing.
#include "script/lower/lowering.hpp"

namespace quote::script {

term::FieldOf Data::field_at(const Ref& path) const {
    const ChosenField& chosen = all_.decisions.fields[path];
    return {chosen.record, chosen.index};
}

const Term* Data::lower(const ml::Record& record) {
    const Key key = field_at(fields_of<ml::FieldValue>(record.fields.front()).field).key;
    const Term* base = record.base ? expression(record.base) : nullptr;
    Terms values(shapes_[key].arity);
    for (const Ref& node : record.fields) {
        const auto& field = fields_of<ml::FieldValue>(node);
        values[field_at(field.field).index] = expression(field.value);
    }
    if (base == nullptr) return code_.term(term::Make{key, std::move(values)});

    Builder::Block block(code_);
    base = code_.named(base);
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (values[i] == nullptr) values[i] = code_.term(term::GetField{base, {key, i}});
    }
    return block.close(code_.term(term::Make{key, std::move(values)}));
}

const Term* Data::lower(const ml::FieldAccess& access) {
    return code_.term(term::GetField{expression(access.record), field_at(access.field)});
}

const Term* Data::lower(const ml::Index& index) {
    const Op op = index.opener.chars() == ".(" ? Op::ArrayGet : Op::StringGet;
    return code_.term(term::Operation{op, {expression(index.target), expression(index.index)}});
}

const Term* Data::user_index(const ml::UserIndex& index, const Ref& assigned) {
    Terms arguments{expression(index.target)};
    const Terms indices = expressions(index.indices.elements());
    arguments.push_back(indices.size() > 1 ? code_.term(term::Make{Key::Array, indices})
                                           : indices.front());
    if (assigned) arguments.push_back(expression(assigned));
    const Term* function = environment_.value_of(environment_.of(index.opener));
    return all_.calls.apply(function, std::move(arguments));
}

const Term* Data::lower(const ml::Assign& assign) {
    if (const auto* access = assign.target.as<ml::FieldAccess>()) {
        return code_.term(term::SetField{expression(access->record), field_at(access->field),
                                         expression(assign.value)});
    }
    if (const auto* index = assign.target.as<ml::UserIndex>()) {
        return user_index(*index, assign.value);
    }
    term::Operation access = *lower(fields_of<ml::Index>(assign.target))->as<term::Operation>();
    access.operands.push_back(expression(assign.value));
    return code_.term(term::Operation{Op::ArraySet, access.operands});
}

} // namespace quote::script
