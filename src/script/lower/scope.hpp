// What names mean. Modules exist only here: a functor is expanded where it is applied, so that a
// path always leads straight to a variable or a constant.
#pragma once

#include <optional>
#include <unordered_map>
#include <variant>
#include <vector>

#include "quote/core/function_ref.hpp"
#include "quote/core/ref.hpp"
#include "script/compile/term.hpp"

namespace quote::script {

enum class Space : std::uint8_t { Value, Constructor, Field, Type, Module, ModuleType };

struct Name {
    Space space;
    Symbol symbol;
};

class Module;
struct Primitive;

/// A frame as it was at one moment.
struct Scope {
    const Module* frame = nullptr;
    std::size_t entries = 0;
    std::size_t openings = 0;
};

/// Functions of the library, which are compiled when first mentioned.
struct Deferred {
    Ref bindings;
    bool recursive = false;
    Scope scope;
    const Module* compiled = nullptr;
};

struct DeferredMember {
    Deferred* group;
    Symbol name;
};

struct Constructor {
    std::size_t arity = 0;
    Key key = Key::Exception;
    std::uint32_t rank = 0;
    /// Gives the identity of an exception, or of a constructor added with `+=`.
    const Term* exception = nullptr;
    /// The library's `[@view make, take]`, for a constructor that stands for two functions.
    Ref view = {};
    Scope scope = {};
};

/// The tags of a polymorphic variant type, for the pattern `#t`.
using Tags = std::vector<Key>;

/// A value is one of the first three; its term has no effect. A field is its record's key.
using Meaning = std::variant<const Term*, const Primitive*, DeferredMember, const Constructor*, Key,
                             const Tags*, const Module*>;
using Accept = FunctionRef<bool(const Meaning&)>;

struct Functor {
    Ref parameter;
    Ref body;
    Scope scope;
    bool was_applied = false;
};

/// A structure, a signature, or the names that one function or case binds.
class Module {
public:
    struct Entry {
        Name name;
        Meaning meaning;
        const Location* place;
        /// One more than the index of the entry that this one hides, or zero.
        std::size_t hidden;
    };

    Module(Scope parent, bool is_library) : in_library(is_library), parent_(parent) {}

    void add(Name name, Meaning meaning, const Location* place = nullptr);
    void open(const Module& other) { openings_.push_back({&other, entries_.size()}); }
    void include(const Module& other);
    Scope scope() const { return {this, entries_.size(), openings_.size()}; }

    /// The last entry of each name, in order.
    std::vector<Entry> members() const;
    std::optional<Meaning> member(Name name, Accept accept) const;
    std::optional<Meaning> member(Name name) const;

    /// The innermost meaning of a name that `accept` takes.
    static std::optional<Meaning> find(Scope scope, Name name, Accept accept);
    /// Every frame that a scope sees, and what each opens, innermost first.
    static std::vector<const Module*> visible(Scope scope);

    bool in_library;
    /// Set when not all members are known: the first-class module that has the others.
    const Term* packed = nullptr;
    Functor* functor = nullptr;

private:
    struct Opening {
        const Module* module;
        /// The number of entries before it.
        std::size_t position;
    };

    std::size_t latest(Name name) const;
    std::optional<Meaning> find_here(Scope scope, Name name, Accept accept) const;

    Scope parent_;
    std::vector<Entry> entries_;
    std::vector<Opening> openings_;
    std::unordered_map<std::uint64_t, std::size_t> latest_;
};

} // namespace quote::script
