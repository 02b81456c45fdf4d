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

const Term* Data::indexed(const ml::Index& index, const Ref& assigned) {
    Terms arguments{expression(index.target), expression(index.index)};
    if (assigned) arguments.push_back(expression(assigned));
    if (environment_.is_noted(index.opener)) return index_call(index.opener, std::move(arguments));
    const Op getter = index.opener.chars() == ".(" ? Op::ArrayGet : Op::StringGet;
    return code_.term(term::Operation{assigned ? Op::ArraySet : getter, std::move(arguments)});
}

const Term* Data::indexed(const ml::UserIndex& index, const Ref& assigned) {
    Terms arguments{expression(index.target)};
    const Terms indices = expressions(index.indices.elements());
    arguments.push_back(indices.size() > 1 ? code_.term(term::Make{Key::Array, indices})
                                           : indices.front());
    if (assigned) arguments.push_back(expression(assigned));
    return index_call(index.opener, std::move(arguments));
}

const Term* Data::index_call(const Ref& opener, Terms arguments) {
    return all_.calls.apply(environment_.value_of(environment_.of(opener)), std::move(arguments));
}

const Term* Data::lower(const ml::Assign& assign) {
    if (const auto* access = assign.target.as<ml::FieldAccess>()) {
        return code_.term(term::SetField{expression(access->record), field_at(access->field),
                                         expression(assign.value)});
    }
    if (const auto* user = assign.target.as<ml::UserIndex>()) return indexed(*user, assign.value);
    return indexed(fields_of<ml::Index>(assign.target), assign.value);
}

} // namespace quote::script
