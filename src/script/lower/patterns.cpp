#include "script/lower/patterns.hpp"

#include <algorithm>

#include "script/lower/lowering.hpp"

namespace quote::script {

template <Literal Node>
const Pattern* PatternLowering::lower(const Node& literal) {
    return code_.pattern(pattern::Constant{all_.data.literal(literal)});
}

const Pattern* PatternLowering::pattern(const Ref& written) {
    const Ref& node = bare(written);
    const auto place = code_.at(node);
    return dispatch<ml::Sort::patt>(
        node, [&](const ml::Or&) { return either(alternatives_of(node)); },
        [&](const ml::Quoted&) { return quotation(all_.resolution.quotations[node]); },
        [&](const auto& it) { return lower(it); });
}

Patterns PatternLowering::patterns(std::span<const Ref> nodes) {
    Patterns result;
    for (const Ref& node : nodes) result.push_back(pattern(node));
    return result;
}

const Pattern* PatternLowering::either(const std::vector<const Ref*>& alternatives) {
    const Pattern* result = pattern(*alternatives.front());
    for (const Ref* alternative : std::span(alternatives).subspan(1)) {
        result = code_.pattern(pattern::Or{result, pattern(*alternative)});
    }
    return result;
}

Variable* PatternLowering::capture(const Ref& binder) {
    const Path* path = all_.resolution.paths[binder];
    Variable*& variable = variables_[path];
    if (variable != nullptr) return variable;
    variable = code_.new_variable(binds_globals_);
    const Term* value = code_.use(variable);
    environment_.bind(path,
                      path->name.space == Space::Module ? Lowered(lowered::Packed{value}) : value);
    return variable;
}

const Pattern* PatternLowering::through(FunctionRef<const Term*(const Term*)> compute,
                                        const Pattern* inner) {
    Variable* subject = code_.variable();
    const Pattern* view = code_.pattern(pattern::View{compute(code_.use(subject)), inner});
    return code_.pattern(pattern::Bind{subject, view});
}

const Pattern* PatternLowering::list_pattern(const Patterns& elements, const Pattern* tail) {
    for (std::size_t i = elements.size(); i-- > 0;) {
        tail = code_.pattern(pattern::Block{Key::Cons, {elements[i], tail}});
    }
    return tail;
}

const Pattern* PatternLowering::lower(const ml::Var& variable) {
    return code_.bind(capture(variable.name));
}

const Pattern* PatternLowering::lower(const ml::Alias& alias) {
    const Pattern* inner = pattern(alias.pattern);
    return code_.pattern(pattern::Bind{capture(alias.name), inner});
}

const Pattern* PatternLowering::lower(const ml::UnpackPatt& packed) {
    return packed.name ? code_.bind(capture(packed.name)) : code_.any();
}

const Pattern* PatternLowering::lower(const ml::Interval& interval) {
    const unsigned char a = Data::literal(fields_of<ml::Char>(interval.low)).as_char();
    const unsigned char b = Data::literal(fields_of<ml::Char>(interval.high)).as_char();
    return code_.pattern(pattern::Range{std::min(a, b), std::max(a, b)});
}

const Pattern* PatternLowering::lower(const ml::ConstructPatt& construct) {
    const ChosenConstructor& chosen = all_.decisions.constructors[construct.path];
    Patterns parts = patterns(arguments_of(*chosen.constructor, construct.argument));
    parts.resize(chosen.constructor->arity, code_.any());
    return constructed(chosen, std::move(parts));
}

const Pattern* PatternLowering::constructed(const ChosenConstructor& chosen, Patterns parts) {
    const Constructor& constructor = *chosen.constructor;
    if (constructor.view != nullptr) {
        const Term* view = all_.data.view(constructor, Data::ViewPart::Take);
        if (parts.empty()) return code_.pattern(pattern::Same{view});
        const Pattern* taken =
            parts.size() == 1
                ? parts.front()
                : code_.pattern(pattern::Block{shapes_.tuple_key(parts.size()), parts});
        return through([&](const Term* subject) { return all_.calls.apply(view, {subject}); },
                       code_.pattern(pattern::Block{Key::Some, {taken}}));
    }
    if (constructor.is_exception()) {
        const Pattern* identity = code_.pattern(pattern::Same{all_.data.identity(chosen)});
        if (parts.empty()) return identity;
        parts.insert(parts.begin(), identity);
    }
    if (parts.empty()) return code_.pattern(pattern::Constant{Value::constant(constructor.key)});
    return code_.pattern(pattern::Block{constructor.key, std::move(parts)});
}

const Pattern* PatternLowering::lower(const ml::TaggedPatt& tagged) {
    const Key key = shapes_.variant_key(tagged.tag.chars(), static_cast<bool>(tagged.argument));
    if (!tagged.argument) return code_.pattern(pattern::Constant{Value::constant(key)});
    return code_.pattern(pattern::Block{key, {pattern(tagged.argument)}});
}

const Pattern* PatternLowering::lower(const ml::TagsPatt& type) {
    const Pattern* result = nullptr;
    for (const Key key : *all_.resolution.tags[type.path]) {
        const Pattern* one = shapes_[key].arity == 0
                                 ? code_.pattern(pattern::Constant{Value::constant(key)})
                                 : code_.pattern(pattern::Block{key, {code_.any()}});
        result = result == nullptr ? one : code_.pattern(pattern::Or{result, one});
    }
    return result;
}

const Pattern* PatternLowering::lower(const ml::ConsPatt& cons) {
    const Pattern* head = pattern(cons.head);
    return list_pattern({head}, pattern(cons.tail));
}

const Pattern* PatternLowering::lower(const ml::ListPatt& list) {
    return list_pattern(patterns(list.elements.elements()), code_.pattern(pattern::Constant{nil}));
}

const Pattern* PatternLowering::lower(const ml::ArrayPatt& array) {
    return code_.pattern(pattern::Block{Key::Array, patterns(array.elements.elements())});
}

const Pattern* PatternLowering::lower(const ml::TuplePatt& tuple) {
    const Key key = shapes_.tuple_key(tuple.elements.size());
    return code_.pattern(pattern::Block{key, patterns(tuple.elements.elements())});
}

const Pattern* PatternLowering::lower(const ml::LabelledTuplePatt& tuple) {
    const ChosenComponents& chosen = all_.decisions.components[tuple.elements];
    Patterns parts;
    for (const Ref* one : chosen.patterns)
        parts.push_back(one != nullptr ? pattern(*one) : code_.any());
    const Key key = shapes_.tuple_key(parts.size(), chosen.labels);
    return code_.pattern(pattern::Block{key, std::move(parts)});
}

const Pattern* PatternLowering::lower(const ml::RecordPatt& record) {
    Variable* whole = code_.variable();
    Patterns parts;
    for (const Ref& node : record.fields) {
        const auto& field = fields_of<ml::FieldPatt>(node);
        const Term* value =
            code_.term(term::GetField{code_.use(whole), all_.data.field_at(field.field)});
        parts.push_back(code_.pattern(pattern::View{value, pattern(field.pattern)}));
    }
    return code_.pattern(pattern::Bind{whole, code_.pattern(pattern::All{std::move(parts)})});
}

const Pattern* PatternLowering::lower(const ml::LazyPatt& lazy) {
    return through([&](const Term* subject) { return call_library("Lazy", "force", {subject}); },
                   pattern(lazy.pattern));
}

const Pattern* PatternLowering::quotation(const ReadQuotation& read) {
    Patterns parts = patterns(read.holes);
    if (read.label) parts.insert(parts.begin(), pattern(read.label));
    const auto take_apart = [&](const Term* subject) {
        return all_.calls.quotation(read.quotation, all_.host.match_quotation, {subject});
    };
    return through(take_apart, code_.pattern(pattern::Block{Key::Array, std::move(parts)}));
}

} // namespace quote::script
