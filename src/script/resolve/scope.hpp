// The names that a module or a frame has, and the search through frames and what they open.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "quote/core/function_ref.hpp"
#include "quote/core/ref.hpp"
#include "script/program/table.hpp"
#include "script/resolve/path.hpp"

namespace quote::script {

class Module;
struct DeferredView;

/// A frame as it was at one moment.
struct Scope {
    const Module* frame = nullptr;
    std::size_t entries = 0;
    std::size_t openings = 0;
};

struct Constructor {
    std::size_t arity = 0;
    /// Exception for an exception, and for a constructor that is added with `+=`.
    Key key = Key::Exception;
    std::uint32_t rank = 0;
    /// The library's `[@view make, take]`, for a constructor that stands for two functions.
    DeferredView* view = nullptr;

    bool is_exception() const { return key == Key::Exception && view == nullptr; }
};

/// The tags of a polymorphic variant type, for the pattern `#t`.
using Tags = std::vector<Key>;

/// What is known of a name before anything runs. Each space sets only the parts that it has.
struct Meaning {
    /// Of a value, a type, a module, a module type, or an exception's identity.
    const Path* path = nullptr;
    /// The members of a module or a module type.
    const Module* module = nullptr;
    const Constructor* constructor = nullptr;
    /// The record that a field belongs to.
    Key record = Key::Moved;
};

using Accept = FunctionRef<bool(const Meaning&)>;
inline constexpr auto any_meaning = [](const Meaning&) { return true; };

/// A structure, a signature, or the names that one function or case binds.
class Module {
public:
    struct Entry {
        Name name;
        Meaning meaning;
        Span place;
        /// One more than the index of the entry that this one hides, or zero.
        std::size_t hidden;
    };
    struct Opening {
        Meaning opened;
        /// The number of entries before it.
        std::size_t position;
    };
    struct Found {
        std::optional<Meaning> meaning;
        /// The opened module that has it, if any.
        const Path* opened = nullptr;
        /// The incomplete modules that were opened after it, the innermost first.
        std::vector<const Path*> passed;
    };

    explicit Module(Scope parent) : parent_(parent) {}

    void add(Name name, Meaning meaning, Span place = {});
    void open(const Meaning& other) { openings_.push_back({other, entries_.size()}); }
    /// Says that this also has whatever members the incomplete module `other` turns out to have.
    void include_unlisted(const Meaning& other);
    Scope scope() const { return {this, entries_.size(), openings_.size()}; }

    /// The last entry of each name, in order.
    std::vector<Entry> members() const;
    /// The last entry of a name that `accept` takes, or null. It lasts until the next `add`.
    const Entry* member(Name name, Accept accept = any_meaning) const;
    bool precedes(const Entry* entry, const Opening& opening) const;
    std::span<const Opening> unlisted_parts() const { return unlisted_parts_; }

    /// The innermost meaning of a name that `accept` takes.
    static Found find(Scope scope, Name name, Accept accept);

    /// Set for a script's structure, which has no entries: the path of a member, or null.
    std::function<const Path*(Name)> checked_member;
    /// False if it may have more members, since its signature is abstract or was not written.
    bool is_complete = true;
    /// Set for a functor.
    const Module* functor_result = nullptr;

private:
    std::size_t latest(Name name) const;
    void find_here(Scope scope, Name name, Accept accept, Found& found) const;

    Scope parent_;
    std::vector<Entry> entries_;
    std::vector<Opening> openings_;
    std::vector<Opening> unlisted_parts_;
    Table<std::uint64_t, std::size_t> latest_;
};

/// Whether a member is there when the script runs: a value, a module or an exception.
bool exists_at_run_time(const Module::Entry& entry);

} // namespace quote::script
