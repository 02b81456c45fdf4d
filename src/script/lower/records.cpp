// Records, and indexing.
#include <algorithm>

#include "quote/core/text.hpp"
#include "quote/detail/tree/build.hpp"
#include "script/lower/lowering.hpp"

namespace quote::script {
namespace {

/// Of FieldValue or FieldPatt nodes.
std::vector<const Ref*> paths_of(const Ref& fields) {
    std::vector<const Ref*> paths;
    for (const Ref& field : fields.elements()) paths.push_back(field.fields().data());
    return paths;
}

term::FieldOf field_of(Key record, const Ref& path) {
    return {record, shape_of(record).find(last_name(path)).value()};
}

} // namespace

/// The last record type that has these fields, and if `are_all` no others.
Key Lowering::record_with(const std::vector<const Ref*>& paths, bool are_all) {
    std::vector<Symbol> names;
    for (const Ref* path : paths) {
        if (std::ranges::count(names, last_name(*path)) != 0) {
            refuse(formatted("the field {} is given twice", name_of(last_name(*path))));
        }
        names.push_back(last_name(*path));
    }
    const auto qualified =
        std::ranges::find_if(paths, [](const Ref* path) { return path->is_node(); });
    const Ref& first = qualified != paths.end() ? **qualified : *paths.front();
    const auto fits = [&](const Meaning& meaning) {
        const Shape& shape = shape_of(std::get<Key>(meaning));
        return (!are_all || shape.arity == names.size()) &&
               std::ranges::all_of(names,
                                   [&](Symbol name) { return shape.find(name).has_value(); });
    };
    if (const auto found = find(Space::Field, first, fits)) return std::get<Key>(*found);

    const Shape& nearest = shape_of(std::get<Key>(resolve(Space::Field, first)));
    for (const Symbol name : names) {
        if (nearest.find(name)) continue;
        Suggestion suggestion(name_of(name));
        for (const Symbol field : nearest.fields) suggestion.consider(name_of(field));
        refuse(formatted("this record has no field {}{}", quote::quoted(name_of(name)),
                         suggestion.text()));
    }
    const auto is_missing = [&](Symbol field) { return std::ranges::count(names, field) == 0; };
    refuse(formatted("this record lacks the field {}",
                     name_of(*std::ranges::find_if(nearest.fields, is_missing))));
}

term::FieldOf Lowering::field_at(const Ref& path) {
    return field_of(std::get<Key>(resolve(Space::Field, path)), path);
}

const Term* Lowering::lower(const ml::Record& record) {
    const Key key = record_with(paths_of(record.fields), !record.base);
    const Term* base = record.base ? expression(record.base) : nullptr;
    Terms values(shape_of(key).arity);
    for (const Ref& node : record.fields) {
        const auto& field = fields_of<ml::FieldValue>(node);
        values[field_of(key, field.field).index] = expression(field.value);
    }
    if (base == nullptr) return arena_.term(term::Make{key, std::move(values)});

    // The base may be of another type that has these fields, so it is copied whole.
    Block block(*this);
    base = named(base);
    for (std::size_t i = values.size(); i-- > 0;) {
        if (values[i] != nullptr) values[i] = named(values[i]);
    }
    const Term* copy = named(call_library("Runtime", "copy_record", {base}));
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (values[i] != nullptr) emit(arena_.term(term::SetField{copy, {key, i}, values[i]}));
    }
    return block.close(copy);
}

const Pattern* Lowering::lower(const ml::RecordPatt& record, Captures& captures) {
    const Key key = record_with(paths_of(record.fields), false);
    Variable* whole = arena_.variable();
    Patterns parts;
    for (const Ref& node : record.fields) {
        const auto& field = fields_of<ml::FieldPatt>(node);
        const Term* value =
            arena_.term(term::GetField{arena_.use(whole), field_of(key, field.field)});
        parts.push_back(arena_.pattern(pattern::View{value, pattern(field.pattern, captures)}));
    }
    return arena_.pattern(pattern::Bind{whole, arena_.pattern(pattern::All{std::move(parts)})});
}

const Term* Lowering::lower(const ml::FieldAccess& access) {
    return arena_.term(term::GetField{expression(access.record), field_at(access.field)});
}

const Term* Lowering::lower(const ml::Index& index) {
    if (index.opener.chars() == ".{") refuse("a script cannot use Bigarray");
    const Op op = index.opener.chars() == ".(" ? Op::ArrayGet : Op::StringGet;
    return arena_.term(term::Operation{op, {expression(index.target), expression(index.index)}});
}

const Term* Lowering::user_index(const ml::UserIndex& index, const Ref& assigned) {
    const std::string_view opener = index.opener.chars();
    const char closer = opener.back() == '(' ? ')' : opener.back() == '[' ? ']' : '}';
    const bool several = index.indices.size() > 1;
    Ref path = Ref::of_text(
        formatted("{}{}{}{}", opener, several ? ";.." : "", closer, assigned ? "<-" : ""));
    if (index.qualifier) {
        path = detail::make({}, ml::Dot{index.qualifier, detail::unchecked<ml::Ident>(path)});
    }
    Terms arguments{expression(index.target)};
    const Terms indices = expressions(index.indices.elements());
    arguments.push_back(several ? arena_.term(term::Make{Key::Array, indices}) : indices[0]);
    if (assigned) arguments.push_back(expression(assigned));
    return apply(value_of(resolve(Space::Value, path)), std::move(arguments));
}

const Term* Lowering::lower(const ml::Assign& assign) {
    if (const auto* access = assign.target.as<ml::FieldAccess>()) {
        return arena_.term(term::SetField{expression(access->record), field_at(access->field),
                                          expression(assign.value)});
    }
    if (const auto* index = assign.target.as<ml::UserIndex>())
        return user_index(*index, assign.value);
    const auto* index = assign.target.as<ml::Index>();
    if (index == nullptr)
        refuse("only a field or an element can be set with <-; a reference is set with :=");
    const term::Operation& reading = *lower(*index)->as<term::Operation>();
    Terms operands = reading.operands;
    operands.push_back(expression(assign.value));
    if (reading.op == Op::StringGet)
        return call_library("Runtime", "set_byte", std::move(operands));
    return arena_.term(term::Operation{Op::ArraySet, std::move(operands)});
}

} // namespace quote::script
