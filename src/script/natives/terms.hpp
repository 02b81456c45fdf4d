// `$term:`: a script's value as a literal. This takes values apart, and each language spells them.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "quote/core/ref.hpp"
#include "script/program/heap.hpp"

namespace quote::script {

class Spelling {
public:
    enum class Form : std::uint8_t {
        List,
        /// Its last part is the tail.
        ImproperList,
        Vector,
        /// Its parts are each key, and then that key's value.
        Map,
        /// The parts are the fields of a tuple, a record, a constructor or a tag.
        Block,
    };

    explicit Spelling(Heap& heap) : shapes_(heap.shapes()), heap_(heap) {}
    Spelling(const Spelling&) = delete;
    Spelling& operator=(const Spelling&) = delete;
    virtual ~Spelling() = default;

    /// It takes no recursion.
    Ref term(Value whole);

protected:
    /// A number, a character, a string or a constant constructor.
    virtual Ref simple(Value value) = 0;
    /// Refuses a tree that is not one expression of the language.
    virtual Ref expression(Ref tree) = 0;
    /// It may move from the parts.
    virtual Ref compound(Form form, Value value, std::span<Ref> parts) = 0;

    const Shape& shape_of(Value value) const { return shapes_[value.key()]; }
    std::string_view text_of(Symbol name) const { return shapes_.symbols()[name]; }
    /// What `make` gave for this number before, if it was asked before.
    template <class Make>
    const Ref& remembered(std::size_t number, Make make) {
        if (number >= remembered_.size()) remembered_.resize(number + 1);
        if (!remembered_[number]) remembered_[number] = make();
        return remembered_[number];
    }

    Shapes& shapes_;

private:
    struct Spelled {
        Value value;
        Ref term;
    };

    Ref leaf(Value value);
    /// These append to `parts`.
    std::optional<Form> take_apart(Value value, std::vector<Value>& parts) const;
    Form take_list_apart(Value list, std::vector<Value>& parts) const;
    Form take_search_tree_apart(Value tree, std::vector<Value>& parts) const;
    Form take_table_apart(Value table, std::vector<Value>& parts) const;

    Heap& heap_;
    std::vector<Ref> remembered_;
    /// By address.
    std::array<Spelled, 61> recent_strings_;
    Symbol tip_ = shapes_.symbols().intern("Tip'");
    Symbol branch_ = shapes_.symbols().intern("Branch'");
    Symbol buckets_ = shapes_.symbols().intern("buckets'");
};

} // namespace quote::script
