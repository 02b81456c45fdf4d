#include "script/types/definitions.hpp"

#include <algorithm>
#include <unordered_set>

namespace quote::script::types {
namespace {

const Item* hiding(Arena& arena, const Item* front, const Item* behind) {
    const Space space = front->name.space;
    if (space != Space::Constructor && space != Space::Field) return front;
    Item* both = arena.keep(*front);
    both->front = front;
    both->behind = behind;
    both->namesakes = std::max(front->namesakes, behind->namesakes) + 1;
    return both;
}

} // namespace

Members Members::with(Arena& arena, const Item& item) const {
    const auto one = SharedMap<Item>::single(arena, key_of(item.name), arena.keep(item));
    return Members(one).over(arena, *this);
}

Members Members::over(Arena& arena, Members older) const {
    const auto choose = [&](const Item* own, const Item* old) { return hiding(arena, own, old); };
    return Members(items_.over(arena, older.items_, choose));
}

Members Members::mapped(Arena& arena, FunctionRef<Item(const Item&)> change) const {
    return Members(items_.mapped(arena, [&](const Item& item) {
        const Item* result = nullptr;
        first_of(&item, [&](const Item& one) {
            const Item* changed = arena.keep(change(one));
            result = result == nullptr ? changed : hiding(arena, result, changed);
            return false;
        });
        return result;
    }));
}

const Item* first_of(const Item* item, FunctionRef<bool(const Item&)> accept) {
    if (item == nullptr) return nullptr;
    if (item->front == nullptr) return accept(*item) ? item : nullptr;
    // A module that is included twice is met twice.
    std::unordered_set<const Item*> seen;
    for (std::vector<const Item*> waiting{item}; !waiting.empty();) {
        const Item* next = waiting.back();
        waiting.pop_back();
        if (!seen.insert(next).second) continue;
        if (next->front != nullptr) {
            waiting.insert(waiting.end(), {next->behind, next->front});
        } else if (accept(*next)) {
            return next;
        }
    }
    return nullptr;
}

void index_members(Arena& arena, TypeDef& def) {
    def.members = {};
    for (const ConstructorDef& one : def.constructors) {
        def.members = def.members.with(arena, {{Space::Constructor, one.name}, &one});
    }
    for (const FieldDef& one : def.fields) {
        def.members = def.members.with(arena, {{Space::Field, one.name}, &one});
    }
}

} // namespace quote::script::types
