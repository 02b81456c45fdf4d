// Follows OCaml's scopes through a walk, and knows whose each binding is.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "macro/name_map.hpp"
#include "macro/ocaml/names.hpp"

namespace quote::macro {

/// What becomes of the name of a binding that a template writes.
enum class Naming : std::uint8_t {
    fresh,
    /// A member of the template's own structure or object, which others reach by its name.
    kept,
    /// A definition among the caller's items. The caller's own bindings count as such too.
    exported,
};

class Scopes {
public:
    struct Bound {
        Mark mark;
        Naming naming;
        /// Grows with each binding and each `open`.
        std::size_t time;
        /// Whether the lookup that found it would otherwise have found another.
        bool hides_another = false;
    };
    /// An `open` or an `include` of a module whose members are not known.
    struct Opened {
        Mark mark;
        std::size_t time;
        bool is_include;
        /// It is an `include` among the caller's items, so it is meant for the caller too.
        bool is_exported;
    };

    explicit Scopes(const Marks& marks) : marks_(marks) {}

    // The turns of a Pass. Between `close` and `define`, the scope is that around the node.
    /// True for the commonest nodes that need neither `enter` nor `before_field`.
    static bool is_plain(const Ref& node) { return plain_nodes[node.kind() & 0xFF]; }
    void enter(const Ref& node);
    void before_field(const Ref& node, const Ref& field);
    /// Gives the naming of what the node itself binds.
    Naming close(const Ref& node);
    void define(const Ref& node, FieldInfo field);
    /// For a top-level item that is not walked.
    void pass_over(const Ref& item);
    /// Goes back to the top level, where what a template included is now the caller's.
    void end_item();

    /// The innermost that this evaluation binds, or one in whose hole it is written.
    const Bound* lexical(Space space, const Ref& name, Mark mark) const;
    /// The innermost that any template of a call binds.
    const Bound* of_call(Space space, const Ref& name, std::uint32_t call) const;
    /// What the compiler will find for the name, unless an `open` hides it.
    const Bound* visible(Space space, const Ref& name) const;
    /// Innermost last.
    const std::vector<Opened>& template_opens() const { return template_opens_; }
    bool caller_has_opened() const { return caller_opens_ > 0; }

    enum class Context : std::uint8_t { code, extension, attribute };
    /// What holds the node that is between `close` and `define`.
    Context context() const { return frames_.back().context; }

private:
    /// Each binding is on the chain of every lookup that can find it.
    enum class Chain : std::uint8_t { lexical, of_call, visible };
    struct Key {
        Ref name;
        std::uint32_t owner;
        Space space;
        Chain chain;
    };
    struct Entry {
        Key key;
        Bound bound;
        /// The number of the entry that this one hides.
        std::uint32_t hidden;
    };
    struct Frame {
        Kind kind{};
        std::size_t entries = 0;
        std::size_t template_opens = 0;
        std::size_t caller_opens = 0;
        /// A structure that is opened or included leaves its bindings in scope.
        bool is_transparent = false;
        Naming patterns = Naming::fresh;
        Naming definitions = Naming::exported;
        Context context = Context::code;
    };

    void bind(const Ref& binders, Naming naming);
    void bind_name(Space space, const Ref& name, Mark mark, Naming naming);
    void push(Key key, Bound bound);
    void open(const Ref& opener, bool is_include);
    void unbind(const Frame& frame);
    const Bound* find(const Ref& name, std::uint32_t owner, Space space, Chain chain) const;
    std::uint32_t& innermost(const Key& key);
    bool has_marked(Space space) const { return (marked_spaces_ & bit_of(space)) != 0; }
    static unsigned bit_of(Space space) { return 1U << static_cast<unsigned>(space); }
    static std::uint64_t number_of(std::uint32_t owner, Space space, Chain chain) {
        return std::uint64_t{owner} << 16 | static_cast<std::uint64_t>(space) << 8 |
               static_cast<std::uint64_t>(chain);
    }

    static const std::array<bool, 256> plain_nodes;

    const Marks& marks_;
    /// The first is the top level.
    std::vector<Frame> frames_{1};
    std::vector<Entry> entries_;
    // The number of each key's innermost entry, counted from 1; or 0.
    NameMap<std::uint32_t> visible_;
    /// For the other chains, of this item alone: no later one has its marks.
    NameMap<std::uint32_t> marked_;
    /// A bit for each space that has a key in `marked_`. Mostly only values do.
    unsigned marked_spaces_ = 0;
    std::vector<Opened> template_opens_;
    std::size_t caller_opens_ = 0;
    std::size_t time_ = 0;
    /// The time of the first `|` in the pattern that is being bound.
    std::size_t alternatives_since_ = SIZE_MAX;
};

/// `let*` and `.%()` are used by syntax of their own, which cannot follow a change of name.
bool can_be_renamed(const Ref& name);

} // namespace quote::macro
