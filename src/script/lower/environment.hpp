// What each path was lowered to. Modules exist only here: a functor is expanded where it is
// applied, so that a path always leads straight to a variable or a constant.
#pragma once

#include <optional>
#include <unordered_set>
#include <variant>

#include "script/lower/builder.hpp"
#include "script/resolve/resolution.hpp"
#include "script/resolve/syntax.hpp"

namespace quote::script {

struct Instance;
struct Lowering;

namespace lowered {

/// A `let` of the library, which is lowered when one of its names is first mentioned.
struct Group {
    const DeferredLet* let;
    Instance* instance;
    bool is_lowered = false;
};
struct InGroup {
    Group* group;
    const Path* path;
};
struct Structure {
    const Module* members;
    Instance* instance;
};
/// A first-class module, whose members are found by name when the script runs.
struct Packed {
    const Term* block;
};
struct Functor {
    const ml::Functor* written;
    Instance* instance;
    bool in_library;
};

} // namespace lowered

/// A value is one of the first three, and an exception is its identity. A term here has no effect.
using Lowered = std::variant<const Term*, const Primitive*, lowered::InGroup, lowered::Structure,
                             lowered::Packed, lowered::Functor>;

/// The paths that one application of a functor binds, or those outside all functors.
struct Instance {
    const Instance* parent = nullptr;
    Table<const Path*, Lowered> bound = {};
};

class Environment {
public:
    explicit Environment(Lowering& lowering) : lowering_(lowering) {}

    void bind(const Path* path, Lowered value) { current_->bound.set(path, value); }
    /// `binder` and `written` are parts of the tree that were given a path.
    void bind(const Ref& binder, Lowered value);
    /// Whether an earlier pass has found a name that `written` stands for.
    bool is_noted(const Ref& written) const;
    Lowered of(const Ref& written);
    Lowered at(const Path& path) { return at(path, *current_); }
    Lowered at(const Path& path, const Instance& instance);
    Lowered member(const Lowered& module, Name name);
    /// The first-class module that has those members of `module` which are not known yet.
    const Term* packed_part(const Lowered& module);

    const Term* value_of(const Lowered& value);
    const Term* library_value(std::string_view module, std::string_view name);
    /// Of a function of the library.
    bool is_mentioned(std::string_view module, std::string_view name);
    /// Lowers the top level of a module of the library, unless that is done.
    void require(const Unit& file);
    /// Binds the names of a `let` of the library, and leaves the rest for later.
    void put_off(const DeferredLet& let);

    Instance* current() const { return current_; }
    bool is_in_functor() const { return current_ != &root_; }
    /// Starts one application of a functor.
    [[nodiscard]] Override<Instance*> enter(const lowered::Functor& functor) {
        return {current_, &instances_.emplace_back(Instance{functor.instance})};
    }

private:
    Lowered follow(const origin::Declared&, const Path& path, const Instance& instance);
    Lowered follow(const origin::Included&, const Path& path, const Instance& instance);
    Lowered follow(const origin::Member& of, const Path& path, const Instance& instance);
    Lowered follow(const origin::File& whole, const Path&, const Instance&);
    Lowered follow(const origin::OfLibrary&, const Path& path, const Instance&);
    Lowered follow(const origin::Native& native, const Path&, const Instance&);
    static Lowered follow(const origin::Expanded& expanded, const Path&, const Instance&);
    std::optional<Lowered> known_member(const Lowered& module, Name name);
    Lowered library_member(std::string_view module, std::string_view name);
    Lowered packed_member(const Lowered& module, Name name);
    Lowered defined(const lowered::InGroup& later);

    Lowering& lowering_;
    Instance root_;
    Instance* current_ = &root_;
    Pile<Instance> instances_;
    Pile<lowered::Group> groups_;
    std::unordered_set<const Unit*> units_;
};

/// The name of a member in a first-class module, where an exception may have a module's name.
Symbol packed_name(Symbols& symbols, Name name);

} // namespace quote::script
