// Typed handles. A node is a plain aggregate of them, with a `sorts` member that names the sum
// types it belongs to:
//
//     struct If {
//         static constexpr auto sorts = in(Sort::expr);
//         Expr condition;
//         Expr consequence;
//         Optional<Expr> alternative;
//     };
#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <type_traits>
#include <vector>

#include "quote/core/fields.hpp"
#include "quote/core/language.hpp"

namespace quote {

/// A language specialises this for its Sort enum, with:
///   static constexpr std::uint8_t id;          the high byte of its kinds
///   static constexpr std::uint64_t wider(Sort);  `bits` of the sorts that hold all of this one
///   static const Language& language();
///   struct Nodes;                              later defined as a NodeList of all its nodes
///   struct Terms;                              see term.hpp
template <class Sort>
struct Syntax;

template <class... Nodes>
struct NodeList {
    template <class Node>
    static constexpr std::size_t index_of() {
        constexpr bool same[] = {std::is_same_v<Node, Nodes>...};
        std::size_t index = 0;
        while (index < sizeof...(Nodes) && !same[index]) ++index;
        return index;
    }
    static constexpr std::size_t size = sizeof...(Nodes);
};

template <class SortEnum>
struct SortSet {
    using Sort = SortEnum;
    std::uint64_t bits = 0;

    constexpr bool has(Sort sort) const { return (bits >> static_cast<int>(sort) & 1) != 0; }
};

template <class... Sorts>
constexpr std::uint64_t bits(Sorts... sorts) {
    return ((std::uint64_t{1} << static_cast<int>(sorts)) | ... | 0);
}

/// These sorts and those that are wider. Declare a narrow sort before its wider ones.
template <class Sort, class... More>
constexpr SortSet<Sort> in(Sort first, More... more) {
    return {bits(first, more...) | (Syntax<Sort>::wider(first) | ... | Syntax<Sort>::wider(more))};
}

template <class Node>
using SyntaxOf = Syntax<typename decltype(Node::sorts)::Sort>;

template <class Node>
inline constexpr Kind kind_of = [] {
    using Nodes = typename SyntaxOf<Node>::Nodes;
    constexpr std::size_t index = Nodes::template index_of<Node>();
    static_assert(index < Nodes::size, "this node is missing from its language's NodeList");
    return static_cast<Kind>(SyntaxOf<Node>::id << 8 | index);
}();

template <class Node, auto sort>
concept NodeOfSort = Node::sorts.has(sort);

/// The fields of `node`, which must be a Node. They live as long as any handle to it.
template <class Node>
const Node& fields_of(const Ref& node) {
    return detail::struct_of<Node>(node);
}

/// The fields of `node` if it is a Node, or null.
template <class Node>
const Node* node_cast(const Ref& node) {
    return node.kind() == kind_of<Node> ? &fields_of<Node>(node) : nullptr;
}

template <class... Nodes>
bool is_any(const Ref& node) {
    const Kind kind = node.kind();
    return (... || (kind == kind_of<Nodes>));
}

/// Ignores locations, comments and hints, and compares numbers by value.
QUOTE_API bool equal(const Ref& a, const Ref& b);
QUOTE_API std::size_t hash(const Ref& tree);
inline bool operator==(const Ref& a, const Ref& b) { return equal(a, b); }
/// An order that agrees with `equal`, and is the same in every run: by kind, and then field by
/// field, with names as texts and numbers by value.
QUOTE_API std::weak_ordering operator<=>(const Ref& a, const Ref& b);

namespace detail {

/// A Ref that becomes any handle with no check. It is for grammars and hooks, which answer for it.
struct Trusted {
    Ref ref;
};

inline Trusted trust(Ref ref) { return {std::move(ref)}; }

template <class Handle>
Handle unchecked(Ref ref) {
    return Handle(trust(std::move(ref)));
}

/// What every field of a node is: a Ref that can be read, but never set to another sort.
class View {
public:
    operator const Ref&() const { return ref_; }
    const Ref& ref() const { return ref_; }
    /// Leaves the handle empty.
    Ref release() && { return std::move(ref_); }

    explicit operator bool() const { return static_cast<bool>(ref_); }
    Kind kind() const { return ref_.kind(); }
    bool is_text() const { return ref_.is_text(); }
    bool is_node() const { return ref_.is_node(); }
    bool is_hole() const { return ref_.is_hole(); }
    bool has_holes() const { return ref_.has_holes(); }
    bool identical(const Ref& other) const { return ref_.identical(other); }
    std::string_view text() const { return ref_.text(); }
    QUOTE_INLINED std::string_view chars() const { return ref_.chars(); }
    std::uint32_t number() const { return ref_.number(); }
    QUOTE_INLINED std::span<const Ref> elements() const { return ref_.elements(); }
    std::span<const Ref> comments() const { return ref_.comments(); }
    Span span() const { return ref_.span(); }
    Location location() const { return ref_.location(); }

protected:
    View() = default;
    explicit View(Ref ref) : ref_(std::move(ref)) {}
    View(const View&) = default;
    View(View&&) noexcept = default;
    View& operator=(const View&) = default;
    View& operator=(View&&) noexcept = default;
    ~View() = default;

private:
    Ref ref_;
};

template <class T>
concept AnyHandle = std::is_base_of_v<View, T>;

} // namespace detail

/// What every typed handle has. `shape` and `sort` say what a field of that type holds.
template <auto handle_sort, FieldInfo::Shape shape>
class Handle : public detail::View {
public:
    using Sort = decltype(handle_sort);
    static constexpr Sort sort = handle_sort;
    static constexpr FieldInfo field{shape, static_cast<SortId>(handle_sort)};

    static const Language& language() { return Syntax<Sort>::language(); }

    template <class Node>
    bool is() const {
        return kind() == kind_of<Node>;
    }
    /// The node's fields, or null when it is another kind.
    template <class Node>
    const Node* as() const& {
        return node_cast<Node>(ref());
    }
    template <class Node>
    const Node* as() const&& = delete; // The fields would outlive the handle.

protected:
    Handle() = default;
    explicit Handle(Ref ref) : View(std::move(ref)) {}

    template <class Node>
    static Ref build(Node& node, const Location& where) {
        Ref built = checked_node(language(), kind_of<Node>, detail::words_of(node), where);
        return admit(language(), field, std::move(built));
    }
};

/// One node of a sum type. A default one is empty, and is refused wherever it is spliced.
template <auto tree_sort>
class Tree : public Handle<tree_sort, FieldInfo::one> {
    using Base = Handle<tree_sort, FieldInfo::one>;

public:
    Tree() = default;
    Tree(detail::Trusted value) : Base(std::move(value.ref)) {}
    /// Builds a node, with the checks of a splice.
    template <NodeOfSort<tree_sort> Node>
    Tree(Node node, const Location& where = {}) : Base(Base::build(node, where)) {}
    template <typename Base::Sort narrow>
    requires(in(narrow).has(tree_sort)) Tree(Tree<narrow> other)
        : Base(std::move(other).release()) {}
};

/// A name, a string or digits. A path is a word too, and may be a node.
template <auto word_sort>
class Word : public Handle<word_sort, FieldInfo::one> {
    using Base = Handle<word_sort, FieldInfo::one>;

public:
    Word() = default;
    Word(detail::Trusted value) : Base(std::move(value.ref)) {}
    /// Refuses a text that a splice would refuse.
    template <class Text>
    requires requires(const Text& given) { given[0], std::string_view(given); }
    Word(const Text& text) : Base(admissible(Ref::of_text(text))) {}
    template <typename Base::Sort other_sort>
    Word(Word<other_sort> other) : Base(other ? admissible(std::move(other).release()) : Ref()) {}
    template <NodeOfSort<word_sort> Node>
    Word(Node node) : Base(Base::build(node, {})) {}

private:
    /// The word keeps its spelling, since its splice will read that again.
    static Ref admissible(Ref word) {
        admit(Base::language(), Base::field, word);
        return word;
    }
};

template <class Element>
class Optional : public Element {
public:
    static constexpr FieldInfo field{FieldInfo::optional, Element::field.sort};

    using Element::Element;
    Optional() = default;
    Optional(Element element) : Element(std::move(element)) {}
};

/// The `x` of `M.x`. A walk over paths leaves it out, since it is not the `x` that stands alone.
template <class Path>
class Fragment : public Path {
public:
    static constexpr FieldInfo field{FieldInfo::one, Path::field.sort, true};

    using Path::Path;
    Fragment() = default;
    Fragment(Path path) : Path(std::move(path)) {}
};

/// A flat run of zero or more. It is the value of a group tag, and every list field.
template <class ElementType>
class List : public Handle<ElementType::sort, FieldInfo::list> {
    using Base = Handle<ElementType::sort, FieldInfo::list>;

public:
    using Element = ElementType;

    List() = default;
    List(detail::Trusted value) : Base(std::move(value.ref)) {}
    template <class One>
    requires((detail::AnyHandle<One> ||
              NodeOfSort<One, Element::sort>)&&std::is_convertible_v<One, Element>) List(One one)
        : Base(Element(std::move(one)).release()) {}
    List(std::initializer_list<List> runs) : List(of(runs)) {}

    /// Joins a range of elements or of runs.
    template <class Range>
    static List of(Range&& range) {
        std::vector<Ref> runs;
        for (auto&& run : range) runs.push_back(List(std::forward<decltype(run)>(run)).release());
        return detail::trust(join(Base::language(), Base::field.sort, runs));
    }
    /// Each element as a run of one.
    std::vector<List> split() const { return {begin(), end()}; }

    /// Amortised, it takes time in proportion to `more` alone.
    List& operator+=(List more) {
        Ref runs[] = {this->ref(), std::move(more).release()};
        return *this = detail::trust(join(Base::language(), Base::field.sort, runs));
    }
    friend List operator+(List run, List more) { return run += std::move(more); }

    const Element* begin() const { return detail::handles_of<Element>(this->ref()); }
    const Element* end() const { return begin() + size(); }
    std::size_t size() const { return this->elements().size(); }
    bool empty() const { return !*this; }
    const Element& operator[](std::size_t index) const { return begin()[index]; }
    const Element& front() const { return *begin(); }
    const Element& back() const { return end()[-1]; }
};

/// A keyword that is there or not.
struct Flag : detail::View {
    static constexpr FieldInfo field{FieldInfo::flag};

    Flag() = default;
    Flag(detail::Trusted value) : View(std::move(value.ref)) {}
    template <std::same_as<bool> Bool>
    Flag(Bool set) : View(Ref::of_flag(set)) {}
};

/// How the source spelled something, which only a grammar says. Comparing and matching ignore it.
struct Hint : detail::View {
    static constexpr FieldInfo field{FieldInfo::hint};

    Hint() = default;
    Hint(detail::Trusted value) : View(std::move(value.ref)) {}
};

template <class T>
concept TypedHandle = detail::AnyHandle<T> && requires {
    T::sort;
};

/// Whether `value` is what a Handle holds: one node of its sort, or for a List any run of them.
template <TypedHandle Handle>
bool holds(const Ref& value) {
    if (Handle::field.shape == FieldInfo::one && value.elements().size() != 1) return false;
    const Language& language = Handle::language();
    if (language.sorts[Handle::field.sort].form >= SortInfo::word && value.is_text()) return true;
    for (const Ref& element : value.elements()) {
        const bool fits = has_sort(element, language, Handle::field.sort);
        if (!fits && element.kind() != kinds::comment) return false;
    }
    return true;
}

/// Gives a Ref a handle's type, with the checks of a splice.
template <TypedHandle Handle>
Handle checked(Ref value) {
    return detail::trust(admit(Handle::language(), Handle::field, std::move(value)));
}

} // namespace quote

template <quote::TypedHandle Handle>
struct std::hash<Handle> {
    std::size_t operator()(const Handle& tree) const { return quote::hash(tree); }
};
