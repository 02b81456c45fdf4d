#include "script/resolve/choices.hpp"

#include <algorithm>

#include "quote/core/text.hpp"

namespace quote::script {
namespace {

template <class Field>
std::vector<const Ref*> paths_of(const Ref& fields) {
    std::vector<const Ref*> paths;
    for (const Ref& one : fields.elements()) paths.push_back(&fields_of<Field>(one).field.ref());
    return paths;
}

void choose_constructor(Resolver& resolver, const Ref& path, const Ref& argument) {
    const Meaning found = resolver.lookup.require(Space::Constructor, path);
    const std::size_t arity = found.constructor->arity;
    const std::size_t given =
        arity > 1 ? tuple_elements(bare(argument)).size() : argument.elements().size();
    if (given != arity && argument.kind() != kind_of<ml::Any>) {
        resolver.frames.refuse(
            formatted("the constructor {} has the arity {}", last_name(path), arity));
    }
    resolver.decisions.constructors.set(path, {found.constructor, found.path});
}

void choose_record(Resolver& resolver, const std::vector<const Ref*>& paths) {
    Shapes& shapes = resolver.program.shapes;
    const auto index_in = [&](Key record, const Ref* path) {
        return shapes[record].find(shapes.symbols().intern(last_name(*path)));
    };
    const auto found = resolver.lookup.find(Space::Field, *paths.front(), [&](const Meaning& one) {
        return std::ranges::all_of(
            paths, [&](const Ref* path) { return index_in(one.record, path).has_value(); });
    });
    if (!found) resolver.lookup.unbound(Space::Field, *paths.front());
    for (const Ref* path : paths) {
        resolver.decisions.fields.set(*path,
                                      {found->record, index_in(found->record, path).value()});
    }
}

void choose(Resolver& resolver, const Ref& node) {
    if (const auto* construct = node_cast<ml::Construct>(node)) {
        choose_constructor(resolver, construct->path, construct->argument);
    } else if (const auto* pattern = node_cast<ml::ConstructPatt>(node)) {
        choose_constructor(resolver, pattern->path, pattern->argument);
    } else if (const auto* made = node_cast<ml::Record>(node)) {
        choose_record(resolver, paths_of<ml::FieldValue>(made->fields));
    } else if (const auto* taken = node_cast<ml::RecordPatt>(node)) {
        choose_record(resolver, paths_of<ml::FieldPatt>(taken->fields));
    } else {
        choose_record(resolver, {&fields_of<ml::FieldAccess>(node).field.ref()});
    }
}

} // namespace

void choose_by_scope(Resolver& resolver, std::span<const Choice> choices) {
    for (const Choice& choice : choices) {
        const auto frame = resolver.frames.enter(choice.scope);
        const auto place = resolver.frames.at(*choice.node);
        choose(resolver, *choice.node);
    }
}

} // namespace quote::script
