#include "script/resolve/guesses.hpp"

#include <algorithm>
#include <array>

#include "quote/core/error.hpp"
#include "quote/core/text.hpp"

namespace quote::script {
namespace {

/// OCaml finds their constructors and fields by type, with no path.
constexpr std::array<std::string_view, 4> modules_with_types{"Either", "Seq", "Arg", "Hashtbl"};

bool takes(const Constructor& constructor, const Ref& written) {
    const Ref& argument = bare(written);
    if (argument.kind() == kind_of<ml::Any>) return true;
    if (!argument || constructor.arity == 0) return !argument && constructor.arity == 0;
    return constructor.arity == 1 || tuple_elements(argument).size() == constructor.arity;
}

template <class Field>
std::vector<const Ref*> paths_of(const Ref& fields) {
    std::vector<const Ref*> paths;
    for (const Ref& one : fields.elements()) paths.push_back(&fields_of<Field>(one).field.ref());
    return paths;
}

/// For one choice, whose scope is the current one.
class Guess {
public:
    Guess(Resolver& resolver, Scope declared)
        : resolver_(resolver),
          frames_(resolver.frames),
          lookup_(resolver.lookup),
          shapes_(resolver.program.shapes),
          declared_(declared) {}

    void decide(const Ref& node) {
        if (const auto* construct = node_cast<ml::Construct>(node)) {
            check_ambiguity(construct->path, constructor(construct->path, construct->argument));
        } else if (const auto* pattern = node_cast<ml::ConstructPatt>(node)) {
            constructor(pattern->path, pattern->argument);
        } else if (const auto* made = node_cast<ml::Record>(node)) {
            record(paths_of<ml::FieldValue>(made->fields), !made->base);
        } else if (const auto* taken = node_cast<ml::RecordPatt>(node)) {
            record(paths_of<ml::FieldPatt>(taken->fields), false);
        } else {
            const Ref& path = fields_of<ml::FieldAccess>(node).field;
            choose_field(path, require(Space::Field, path).record);
        }
    }

private:
    /// Also finds what only types would lead OCaml to.
    std::optional<Meaning> find(Space space, const Ref& path, Accept accept) {
        if (auto found = lookup_.find(space, path, accept)) return found;
        const auto* dot = node_cast<ml::Dot>(path);
        if (dot != nullptr && lookup_.module_at(dot->parent).module->is_complete) return {};
        const Name name = frames_.name(space, last_name(path));
        if (auto found = Module::find(declared_, name, accept).meaning) return found;
        if (dot != nullptr || frames_.in_library()) return {};
        for (const std::string_view module : modules_with_types) {
            const Meaning& searched = resolver_.library.find(module)->meaning;
            if (auto found = lookup_.member(searched, name, accept)) return found;
        }
        return {};
    }

    Meaning require(Space space, const Ref& path) {
        const auto found = find(space, path, any_meaning);
        if (!found) lookup_.unbound(space, path);
        return *found;
    }

    const Constructor& constructor(const Ref& path, const Ref& argument) {
        const auto found = find(Space::Constructor, path, [&](const Meaning& meaning) {
            return takes(*meaning.constructor, argument);
        });
        if (!found) {
            const std::size_t arity = require(Space::Constructor, path).constructor->arity;
            frames_.refuse(formatted("the constructor {} takes {} argument{}", last_name(path),
                                     arity, arity == 1 ? "" : "s"));
        }
        resolver_.decisions.constructors.set(path, {found->constructor, found->path});
        note_namesake(path, *found->constructor);
        return *found->constructor;
    }

    /// OCaml might pick a hidden one: an exception if `visible` is none, or the other way about.
    void note_namesake(const Ref& path, const Constructor& visible) {
        const auto found = lookup_.find(Space::Constructor, path, [&](const Meaning& meaning) {
            const Constructor& other = *meaning.constructor;
            return other.arity == visible.arity && other.view == nullptr &&
                   other.is_exception() != visible.is_exception();
        });
        if (found) resolver_.decisions.namesakes.set(path, {found->constructor, found->path});
    }

    /// OCaml may mean a hidden constructor of the name, which has another place in its type.
    void check_ambiguity(const Ref& path, const Constructor& visible) {
        const auto differs = [&](const Meaning& meaning) {
            const Constructor& other = *meaning.constructor;
            return other.key == visible.key && other.rank != visible.rank;
        };
        if (shapes_[visible.key].rankings.size() < 2) return;
        if (lookup_.find(Space::Constructor, path, differs)) shapes_.note_ambiguous(visible.key);
    }

    Symbol field_name(const Ref& path) { return shapes_.symbols().intern(last_name(path)); }

    void choose_field(const Ref& path, Key key) {
        resolver_.decisions.fields.set(path, {key, shapes_[key].find(field_name(path)).value()});
    }

    /// The last record type that has these fields, and if `are_all` no others.
    void record(const std::vector<const Ref*>& paths, bool are_all) {
        std::vector<Symbol> names;
        for (const Ref* path : paths) {
            if (std::ranges::count(names, field_name(*path)) != 0) {
                frames_.refuse(formatted("the field {} is given twice", last_name(*path)));
            }
            names.push_back(field_name(*path));
        }
        const auto qualified =
            std::ranges::find_if(paths, [](const Ref* path) { return path->is_node(); });
        const Ref& first = qualified != paths.end() ? **qualified : *paths.front();
        const auto found = find(Space::Field, first, [&](const Meaning& meaning) {
            const Shape& shape = shapes_[meaning.record];
            const auto has = [&](Symbol name) { return shape.find(name).has_value(); };
            return (!are_all || shape.arity == names.size()) && std::ranges::all_of(names, has);
        });
        if (!found) refuse_fields(names, shapes_[require(Space::Field, first).record]);
        for (const Ref* path : paths) choose_field(*path, found->record);
    }

    [[noreturn]] void refuse_fields(const std::vector<Symbol>& names, const Shape& nearest) const {
        const Symbols& symbols = shapes_.symbols();
        for (const Symbol name : names) {
            if (nearest.find(name)) continue;
            Suggestion suggestion(symbols[name]);
            for (const Symbol field : nearest.fields) suggestion.consider(symbols[field]);
            frames_.refuse(formatted("this record has no field {}{}", quote::quoted(symbols[name]),
                                     suggestion.text()));
        }
        const auto is_missing = [&](Symbol field) { return std::ranges::count(names, field) == 0; };
        const Symbol missing = *std::ranges::find_if(nearest.fields, is_missing);
        frames_.refuse(formatted("this record lacks the field {}", symbols[missing]));
    }

    Resolver& resolver_;
    Frames& frames_;
    Lookup& lookup_;
    Shapes& shapes_;
    Scope declared_;
};

} // namespace

void guess(Resolver& resolver, std::span<const Choice> choices) {
    for (const Choice& choice : choices) {
        const auto frame = resolver.frames.enter(choice.scope);
        const auto place = resolver.frames.at(*choice.node);
        Guess(resolver, choice.declared).decide(*choice.node);
    }
}

} // namespace quote::script
