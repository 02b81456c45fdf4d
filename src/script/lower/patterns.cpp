#include <algorithm>
#include <iterator>

#include "quote/core/text.hpp"
#include "script/lower/lowering.hpp"

namespace quote::script {

std::vector<const Ref*> alternatives_of(const Ref& pattern) {
    std::vector<const Ref*> result;
    for (std::vector<const Ref*> waiting{&pattern}; !waiting.empty();) {
        const Ref& next = bare(*waiting.back());
        waiting.pop_back();
        if (const auto* either = node_cast<ml::Or>(next)) {
            waiting.insert(waiting.end(), {&either->right.ref(), &either->left.ref()});
        } else {
            result.push_back(&next);
        }
    }
    return result;
}

template <class... Nodes>
const Pattern* Lowering::lower_as(const Ref& node, Captures& captures) {
    const Pattern* result = nullptr;
    ((result = node.kind() == kind_of<Nodes> ? lower(fields_of<Nodes>(node), captures) : result),
     ...);
    return result;
}

const Pattern* Lowering::pattern(const Ref& written, Captures& captures) {
    const Ref& node = bare(written);
    const auto place = at(node);
    const auto* typed = node_cast<ml::TypedPatt>(written);
    const auto* package = typed != nullptr ? typed->type.as<ml::PackageType>() : nullptr;
    if (const auto* packed = node_cast<ml::UnpackPatt>(node);
        packed != nullptr && package != nullptr) {
        return lower(ml::UnpackPatt{packed->name, package->type}, captures);
    }
    if (const Pattern* result =
            lower_as<ml::Var, ml::Alias, ml::Interval, ml::ConstructPatt, ml::TaggedPatt,
                     ml::ConsPatt, ml::ListPatt, ml::ArrayPatt, ml::TuplePatt, ml::RecordPatt,
                     ml::TagsPatt, ml::LazyPatt, ml::UnpackPatt, ml::OpenPatt>(node, captures)) {
        return result;
    }
    switch (node.kind()) {
        case kind_of<ml::Any>:
        case kind_of<ml::Unit>: return arena_.any();
        case kind_of<ml::Or>: return either(alternatives_of(node), captures);
        case kind_of<ml::Quoted>: return match_quotation(node, captures);
        case kind_of<ml::ExceptionPatt>:
            refuse("an exception pattern must be a whole case of a match");
        case kind_of<ml::EffectPatt>: refuse("a script cannot use effects");
        default: break;
    }
    const auto value = literal(node);
    if (!value) refuse("a script cannot run an extension node");
    return arena_.pattern(pattern::Constant{*value});
}

Patterns Lowering::patterns(std::span<const Ref> nodes, Captures& captures) {
    Patterns result;
    for (const Ref& node : nodes) result.push_back(pattern(node, captures));
    return result;
}

const Pattern* Lowering::either(const std::vector<const Ref*>& alternatives, Captures& captures) {
    const auto before = static_cast<std::ptrdiff_t>(captures.bound.size());
    const Pattern* result = pattern(*alternatives[0], captures);
    for (std::size_t i = 1; i < alternatives.size(); ++i) {
        std::vector<Symbol> left(captures.bound.begin() + before, captures.bound.end());
        captures.bound.erase(captures.bound.begin() + before, captures.bound.end());
        for (const Symbol name : left) captures.all[name].is_bound = false;
        result = arena_.pattern(pattern::Or{result, pattern(*alternatives[i], captures)});

        std::sort(left.begin(), left.end());
        std::sort(captures.bound.begin() + before, captures.bound.end());
        std::vector<Symbol> odd;
        std::set_symmetric_difference(left.begin(), left.end(), captures.bound.begin() + before,
                                      captures.bound.end(), std::back_inserter(odd));
        if (!odd.empty())
            refuse(formatted("{} must be bound on both sides of this |", name_of(odd[0])));
    }
    return result;
}

Lowering::Captures::Capture& Lowering::capture(std::string_view name, Captures& captures) {
    Captures::Capture& found = captures.all[captures.bound.emplace_back(intern(name))];
    if (std::exchange(found.is_bound, true))
        refuse(formatted("{} is bound twice in this pattern", name));
    if (found.variable == nullptr) {
        found.variable = new_variable(captures.are_global);
        found.meaning = arena_.use(found.variable);
        found.place = arena_.place;
    }
    return found;
}

void Lowering::declare(const Captures& captures) {
    for (const Symbol name : captures.bound) {
        const Captures::Capture& found = captures.all.at(name);
        const bool is_module = std::holds_alternative<const Module*>(found.meaning);
        context_.frame->add({is_module ? Space::Module : Space::Value, name}, found.meaning,
                            found.place);
    }
}

const Pattern* Lowering::through(FunctionRef<const Term*(const Term*)> compute,
                                 const Pattern* inner) {
    Variable* subject = arena_.variable();
    const Pattern* view = arena_.pattern(pattern::View{compute(arena_.use(subject)), inner});
    return arena_.pattern(pattern::Bind{subject, view});
}

const Pattern* Lowering::list_pattern(const Patterns& elements, const Pattern* tail) {
    for (std::size_t i = elements.size(); i-- > 0;) {
        tail = arena_.pattern(pattern::Block{Key::Cons, {elements[i], tail}});
    }
    return tail;
}

const Pattern* Lowering::lower(const ml::Var& variable, Captures& captures) {
    return arena_.bind(capture(variable.name.chars(), captures).variable);
}

const Pattern* Lowering::lower(const ml::Alias& alias, Captures& captures) {
    const Pattern* inner = pattern(alias.pattern, captures);
    return arena_.pattern(pattern::Bind{capture(alias.name.chars(), captures).variable, inner});
}

const Pattern* Lowering::lower(const ml::Interval& interval, Captures&) {
    if (!interval.low.is<ml::Char>() || !interval.high.is<ml::Char>()) {
        refuse("only characters make a range");
    }
    const unsigned char a = literal(interval.low).value().as_char();
    const unsigned char b = literal(interval.high).value().as_char();
    return arena_.pattern(pattern::Range{std::min(a, b), std::max(a, b)});
}

const Pattern* Lowering::lower(const ml::ConstructPatt& construct, Captures& captures) {
    const Constructor& constructor = constructor_at(construct.path, construct.argument);
    Patterns fields = patterns(arguments_of(constructor, construct.argument), captures);
    fields.resize(constructor.arity, arena_.any());
    const Pattern* visible = constructor_pattern(constructor, fields);
    const Constructor* hidden = namesake(construct.path, constructor);
    if (hidden == nullptr) return visible;
    return arena_.pattern(pattern::Or{visible, constructor_pattern(*hidden, std::move(fields))});
}

const Pattern* Lowering::constructor_pattern(const Constructor& constructor, Patterns fields) {
    if (constructor.view) {
        const Term* view = view_part(constructor, 1);
        if (fields.empty()) return arena_.pattern(pattern::Same{view});
        const Pattern* parts =
            fields.size() == 1 ? fields[0]
                               : arena_.pattern(pattern::Block{tuple_key(fields.size()), fields});
        return through([&](const Term* subject) { return apply(view, {subject}); },
                       arena_.pattern(pattern::Block{Key::Some, {parts}}));
    }
    if (constructor.exception != nullptr) {
        const Pattern* identity = arena_.pattern(pattern::Same{constructor.exception});
        if (fields.empty()) return identity;
        fields.insert(fields.begin(), identity);
    }
    if (fields.empty()) return arena_.pattern(pattern::Constant{Value::constant(constructor.key)});
    return arena_.pattern(pattern::Block{constructor.key, std::move(fields)});
}

const Pattern* Lowering::lower(const ml::TaggedPatt& tagged, Captures& captures) {
    const Key key = variant_key(intern(tagged.tag.chars()), static_cast<bool>(tagged.argument));
    if (!tagged.argument) return arena_.pattern(pattern::Constant{Value::constant(key)});
    return arena_.pattern(pattern::Block{key, {pattern(tagged.argument, captures)}});
}

const Pattern* Lowering::lower(const ml::ConsPatt& cons, Captures& captures) {
    const Pattern* head = pattern(cons.head, captures);
    return list_pattern({head}, pattern(cons.tail, captures));
}

const Pattern* Lowering::lower(const ml::ListPatt& list, Captures& captures) {
    return list_pattern(patterns(list.elements.elements(), captures),
                        arena_.pattern(pattern::Constant{nil}));
}

const Pattern* Lowering::lower(const ml::ArrayPatt& array, Captures& captures) {
    return arena_.pattern(
        pattern::Block{Key::Array, patterns(array.elements.elements(), captures)});
}

const Pattern* Lowering::lower(const ml::TuplePatt& tuple, Captures& captures) {
    return arena_.pattern(pattern::Block{tuple_key(tuple.elements.size()),
                                         patterns(tuple.elements.elements(), captures)});
}

const Pattern* Lowering::lower(const ml::TagsPatt& type, Captures&) {
    const Pattern* result = nullptr;
    for (const Key key : *std::get<const Tags*>(resolve(Space::Type, type.path))) {
        const Pattern* one = shape_of(key).arity == 0
                                 ? arena_.pattern(pattern::Constant{Value::constant(key)})
                                 : arena_.pattern(pattern::Block{key, {arena_.any()}});
        result = result == nullptr ? one : arena_.pattern(pattern::Or{result, one});
    }
    if (result == nullptr) refuse("this type has no tags");
    return result;
}

const Pattern* Lowering::lower(const ml::LazyPatt& lazy, Captures& captures) {
    return through([&](const Term* subject) { return call_library("Lazy", "force", {subject}); },
                   pattern(lazy.pattern, captures));
}

const Pattern* Lowering::lower(const ml::UnpackPatt& packed, Captures& captures) {
    if (!packed.name) return arena_.any();
    Captures::Capture& found = capture(packed.name.chars(), captures);
    found.meaning = &unpack(arena_.use(found.variable), signature(packed.type));
    return arena_.bind(found.variable);
}

const Pattern* Lowering::lower(const ml::OpenPatt& open, Captures& captures) {
    const Block block(*this);
    context_.frame->open(module_at(open.module));
    return pattern(open.pattern, captures);
}

} // namespace quote::script
