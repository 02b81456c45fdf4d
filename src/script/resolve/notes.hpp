// What one pass finds out about parts of the tree, for a later pass.
#pragma once

#include <unordered_map>
#include <utility>

#include "quote/core/ref.hpp"

namespace quote::script {

/// A part is known by its address in its parent, since a short name has no cell of its own. So it
/// must be passed by reference, never copied, and its tree must live on.
template <class Note>
class Notes {
public:
    Note& set(const Ref& part, Note note) {
        return notes_.insert_or_assign(&part, std::move(note)).first->second;
    }
    const Note& operator[](const Ref& part) const { return notes_.at(&part); }
    Note& operator[](const Ref& part) { return notes_.at(&part); }
    /// Null if there is none.
    const Note* find(const Ref& part) const {
        const auto found = notes_.find(&part);
        return found != notes_.end() ? &found->second : nullptr;
    }

private:
    std::unordered_map<const Ref*, Note> notes_;
};

} // namespace quote::script
