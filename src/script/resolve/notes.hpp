// What one pass finds out about parts of the tree, for a later pass.
#pragma once

#include <stdexcept>
#include <utility>

#include "quote/core/ref.hpp"
#include "script/program/table.hpp"

namespace quote::script {

/// A part is known by its address in its parent, since a short name has no cell of its own. So it
/// must be passed by reference, never copied, and its tree must live on.
template <class Note>
class Notes {
public:
    Note& set(const Ref& part, Note note) { return notes_.set(&part, std::move(note)); }
    const Note& operator[](const Ref& part) const { return required(notes_.find(&part)); }
    Note& operator[](const Ref& part) { return required(notes_.find(&part)); }
    /// Null if there is none.
    const Note* find(const Ref& part) const { return notes_.find(&part); }

private:
    static auto& required(auto* note) {
        if (note == nullptr) throw std::logic_error("a part of the script was not checked");
        return *note;
    }

    Table<const Ref*, Note> notes_;
};

} // namespace quote::script
