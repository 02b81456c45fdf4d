// Whether a module has all that a signature asks for. A first pass finds what it has for each type
// that the signature declares; the second compares the rest, with those put in.
#include <algorithm>

#include "quote/core/error.hpp"
#include "quote/core/text.hpp"
#include "script/types/modules.hpp"
#include "script/types/wording.hpp"

namespace quote::script::types {
namespace {

class Inclusion {
public:
    Inclusion(Checker& checker, Substitution& substitution)
        : checker_(checker), store_(checker.store), substitution_(substitution) {}

    void check(const Interface& actual, const Interface& wanted) {
        realize(actual, wanted);
        if (!checker_.context.is_approximate) compare(actual, wanted);
    }

    /// Why the constructors or fields of the two differ, or nothing.
    std::string difference_in_parts(const TypeDef& actual, const TypeDef& wanted) {
        if (actual.kind != wanted.kind) return "it is another kind of type";
        if (actual.is_private && !wanted.is_private) return "it is private";
        const auto same_names = [](const auto& a, const auto& b) {
            return std::ranges::equal(
                a, b, [](const auto& x, const auto& y) { return x.name == y.name; });
        };
        if (!same_names(actual.constructors, wanted.constructors))
            return "it has other constructors, or another order";
        if (!same_names(actual.fields, wanted.fields))
            return "it has other fields, or another order";
        for (std::size_t i = 0; i < wanted.constructors.size(); ++i) {
            if (is_same_constructor(actual.constructors[i], wanted.constructors[i])) continue;
            return formatted("its constructor {} differs",
                             checker_.symbols[wanted.constructors[i].name]);
        }
        const auto level = checker_.deeper();
        const std::vector<Type*> arguments = rigid_instances(wanted.parameters);
        for (const FieldDef& field : wanted.fields) {
            const FieldDef& own = actual.fields[field.index];
            Type* type = store_.applied(wanted, arguments, substitution_.type(field.type));
            make_rigid(Parts(&type, 1));
            if (own.is_mutable == field.is_mutable &&
                unify(store_.applied(actual, arguments, own.type), type))
                continue;
            return formatted("its field {} differs", checker_.symbols[field.name]);
        }
        return "";
    }

private:
    std::string path_of(const Item& item) const {
        return path_ + std::string(checker_.symbols[item.name.symbol]);
    }
    bool unify(Type* a, Type* b) { return checker_.unifier.unify(a, b); }

    [[noreturn]] void refuse(const Item& actual, const Item& wanted, std::string_view why) const {
        Error error(store_.place.location(),
                    formatted("this module's {} {} is not as its signature requires: {}",
                              name_of(wanted.name.space), path_of(wanted), why));
        note(error, actual, "it is defined here");
        note(error, wanted, "it is required here");
        throw error;
    }
    static void note(Error& error, const Item& item, std::string_view what) {
        const Location place = item.place.location();
        if (place && !Library::has_file(place.file())) error.note(place, what);
    }

    const Item& counterpart(const Interface& actual, const Item& wanted) {
        const Item* found = first_of(actual.members.find(wanted.name), [&](const Item& one) {
            return one.is_exception() == wanted.is_exception();
        });
        if (found != nullptr) return *found;
        Error error(store_.place.location(),
                    formatted("this module lacks the {} {}, which its signature requires",
                              name_of(wanted.name.space), quote::quoted(path_of(wanted))));
        note(error, wanted, "it is required here");
        throw error;
    }

    [[nodiscard]] Override<std::string> inside(const Item& module) {
        return {path_, path_of(module) + '.'};
    }

    void realize(const Interface& actual, const Interface& wanted) {
        store_.check_limits();
        if (actual.functor != nullptr) return;
        wanted.members.for_each([&](const Item& item) {
            if (item.name.space < Space::Type) return;
            const Item& own = counterpart(actual, item);
            if (item.name.space == Space::Type) {
                if (own.type().parameters.size() != item.type().parameters.size()) {
                    refuse(own, item, "it has another number of parameters");
                }
                return substitution_.replace(item.type(), own.type());
            }
            if (item.name.space == Space::ModuleType)
                return substitution_.replace(item.signature(), own.signature());
            substitution_.replace(item.module(), own.module());
            const auto path = inside(item);
            realize(*own.module().interface, *item.module().interface);
        });
    }

    [[noreturn]] void refuse_module(std::string_view why) const {
        checker_.refuse(path_.empty() ? formatted("this module {}", why)
                                      : formatted("this module's {} {}",
                                                  path_.substr(0, path_.size() - 1), why));
    }

    void compare(const Interface& actual, const Interface& wanted) {
        store_.check_limits();
        if (wanted.abstract != nullptr)
            return compare_abstract(actual, *substitution_.signature_def(wanted.abstract));
        if (actual.abstract != nullptr) refuse_module("has an abstract type");
        if ((actual.functor != nullptr) != (wanted.functor != nullptr)) {
            refuse_module(actual.functor != nullptr ? "is a functor, and must not be"
                                                    : "must be a functor");
        }
        if (wanted.functor != nullptr) return compare_functors(*actual.functor, *wanted.functor);
        wanted.members.for_each([&](const Item& item) { compare_item(actual, item); });
    }

    void compare_abstract(const Interface& actual, const SignatureDef& wanted) {
        if (wanted.signature.body != nullptr) return void(seal(checker_, actual, wanted.signature));
        if (actual.abstract != nullptr && actual.abstract->identity == wanted.identity) return;
        refuse_module(formatted("must have the type {}", wanted.name));
    }

    void compare_functors(const Interface::Functor& actual, const Interface::Functor& wanted) {
        if ((actual.parameter == nullptr) != (wanted.parameter == nullptr))
            refuse_module("takes another kind of argument");
        const Interface* copied =
            substitution_.interface(store_.arena.keep(Interface{.functor = &wanted}));
        Substitution& fresh = checker_.substitution(copied->functor->owner);
        Substitution& applied = checker_.substitution(actual.owner);
        if (actual.parameter != nullptr) {
            const ModuleDef* argument = fresh.module(*copied->functor->parameter);
            applied.replace(*actual.parameter, *argument);
            Inclusion(checker_, applied).check(*argument->interface, *actual.parameter->interface);
        }
        Inclusion(checker_, fresh)
            .check(*applied.interface(actual.result), *copied->functor->result);
    }

    void compare_item(const Interface& actual, const Item& wanted) {
        const Space space = wanted.name.space;
        // Those of a type are compared with it.
        if (space == Space::Field || (space == Space::Constructor && !wanted.is_exception()))
            return;
        const Item& own = counterpart(actual, wanted);
        std::string why;
        if (space == Space::Value) {
            why = difference(own.value(), wanted.value());
        } else if (space == Space::Type) {
            why = difference(own.type(), wanted.type());
        } else if (space == Space::Constructor) {
            if (!is_same_constructor(own.constructor(), wanted.constructor()))
                why = "it has another type";
        } else if (space == Space::Module) {
            const auto path = inside(wanted);
            compare(*own.module().interface, *wanted.module().interface);
        } else if (SignatureDef def = wanted.signature(); def.signature.body != nullptr) {
            def.signature = substitution_.signature(def.signature);
            if (!are_equivalent(checker_, own.signature(), def)) why = "it has other members";
        }
        if (!why.empty()) refuse(own, wanted, why);
    }

    void make_rigid(Parts types) {
        for (Type* variable : store_.free_variables(types)) {
            if (variable->level == store_.level) store_.make_rigid(variable);
        }
    }
    std::vector<Type*> rigid_instances(Parts wanted) {
        std::vector<Type*> all = store_.instances(substitution_.types(wanted));
        make_rigid(all);
        return all;
    }

    std::string mismatch(Type* actual, Type* wanted, std::string_view verb) {
        Wording words(store_, checker_.symbols);
        const std::string found = words(actual);
        return formatted("it {} {}, and not {}", verb, found, words(wanted));
    }

    std::string difference(const ValueDef& actual, const ValueDef& wanted) {
        Type* own = type_of(checker_, actual);
        Type* scheme = type_of(checker_, wanted);
        const auto level = checker_.deeper();
        Type* type = rigid_instances(Parts(&scheme, 1)).front();
        return unify(store_.instance(own), type) ? "" : mismatch(own, type, "has type");
    }

    bool is_same_constructor(const ConstructorDef& actual, const ConstructorDef& wanted) {
        if (actual.arguments.size() != wanted.arguments.size()) return false;
        if ((actual.record == nullptr) != (wanted.record == nullptr)) return false;
        const auto parts_of = [](const ConstructorDef& def) {
            std::vector<Type*> all{def.result};
            if (def.record == nullptr) {
                all.insert(all.end(), def.arguments.begin(), def.arguments.end());
            } else {
                for (const FieldDef& field : def.record->fields) all.push_back(field.type);
            }
            return all;
        };
        const auto is_alike = [](const FieldDef& a, const FieldDef& b) {
            return a.name == b.name && a.is_mutable == b.is_mutable;
        };
        if (actual.record &&
            !std::ranges::equal(actual.record->fields, wanted.record->fields, is_alike))
            return false;
        const auto level = checker_.deeper();
        const std::vector<Type*> expected = rigid_instances(parts_of(wanted));
        return std::ranges::equal(store_.instances(parts_of(actual)), expected,
                                  [&](Type* a, Type* b) { return unify(a, b); });
    }

    std::string difference_in_manifest(const TypeDef& actual, const TypeDef& wanted) {
        const auto level = checker_.deeper();
        const std::vector<Type*> arguments = rigid_instances(wanted.parameters);
        Type* own = store_.named(&actual, arguments);
        if (const TypeDef* fixed = substitution_.type_def(&wanted); fixed != &actual) {
            Type* type = store_.named(fixed, arguments);
            return unify(own, type) ? "" : mismatch(store_.head(own), store_.head(type), "is");
        }
        if (wanted.manifest == nullptr) return "";
        Type* type =
            resolved(store_.applied(wanted, arguments, substitution_.type(wanted.manifest)));
        if (wanted.has_private_row && type->is(Form::Tags)) {
            Row bounds = *type->row;
            bounds.fixed = nullptr;
            type = store_.tags(bounds);
        }
        while (!unify(own, type)) {
            own = store_.head(own);
            const bool may_look_inside =
                !wanted.is_abbreviation() && own->is(Form::Named) && own->def->manifest;
            if (!may_look_inside) return mismatch(own, type, "is");
            own = store_.unfolded(own);
        }
        return "";
    }

    std::string difference(const TypeDef& actual, const TypeDef& wanted) {
        if (&actual == &wanted) return "";
        if (std::string why = difference_in_manifest(actual, wanted); !why.empty()) return why;
        if (wanted.kind != TypeDef::Abstract) return difference_in_parts(actual, wanted);
        const auto allows = [](Variance a, Variance b) { return a.allows(b); };
        const bool fits = wanted.manifest != nullptr ||
                          std::ranges::equal(wanted.variances, actual.variances, allows);
        return fits ? "" : "a parameter has another variance";
    }

    Checker& checker_;
    Store& store_;
    Substitution& substitution_;
    /// Of the module that is being compared, with a dot after each name.
    std::string path_;
};

} // namespace

void require_included(Checker& checker, const Interface& actual, const Interface& wanted,
                      Substitution& substitution) {
    Inclusion(checker, substitution).check(actual, wanted);
}

const Interface* seal(Checker& checker, const Interface& actual, const Signature& wanted) {
    require_included(checker, actual, *wanted.body, checker.substitution(wanted.owner));
    return instantiate(checker, wanted);
}

void require_faithful_copy(Checker& checker, const TypeDef& copy) {
    if (checker.context.is_approximate) return;
    const Type* original = resolved(copy.manifest);
    const auto is_same = [](Type* a, Type* b) { return resolved(a) == resolved(b); };
    std::string why = "it has other parameters";
    if (original->is(Form::Named) &&
        std::ranges::equal(original->parts, copy.parameters, is_same)) {
        Substitution& nothing = checker.substitution(checker.store.arena.keep(Owner{}));
        why = Inclusion(checker, nothing).difference_in_parts(*original->def, copy);
    }
    if (why.empty()) return;
    checker.refuse(formatted("this does not repeat the definition of {}: {}",
                             checker.show(copy.manifest), why));
}

bool are_equivalent(Checker& checker, const SignatureDef& a, const SignatureDef& b) {
    if (a.signature.body == nullptr || b.signature.body == nullptr) return a.identity == b.identity;
    if (a.signature.body == b.signature.body) return true;
    try {
        seal(checker, *instantiate(checker, a.signature), b.signature);
        seal(checker, *instantiate(checker, b.signature), a.signature);
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace quote::script::types
