#include "script/lower/scope.hpp"

namespace quote::script {
namespace {

std::uint64_t number_of(Name name) {
    return static_cast<std::uint64_t>(name.symbol) << 3 | static_cast<std::uint64_t>(name.space);
}

} // namespace

void Module::add(Name name, Meaning meaning, const Location* place) {
    const std::size_t hidden = std::exchange(latest_[number_of(name)], entries_.size() + 1);
    entries_.push_back({name, meaning, place, hidden});
}

void Module::include(const Module& other) {
    for (const Entry& entry : other.members()) add(entry.name, entry.meaning, entry.place);
    if (other.packed != nullptr) packed = other.packed;
}

std::size_t Module::latest(Name name) const {
    const auto found = latest_.find(number_of(name));
    return found == latest_.end() ? 0 : found->second;
}

std::vector<Module::Entry> Module::members() const {
    std::vector<Entry> result;
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        if (latest(entries_[i].name) == i + 1) result.push_back(entries_[i]);
    }
    return result;
}

std::optional<Meaning> Module::member(Name name, Accept accept) const {
    return find_here({this, entries_.size(), 0}, name, accept);
}

std::optional<Meaning> Module::member(Name name) const {
    return member(name, [](const Meaning&) { return true; });
}

std::optional<Meaning> Module::find_here(Scope scope, Name name, Accept accept) const {
    std::size_t entry = latest(name);
    while (entry > scope.entries) entry = entries_[entry - 1].hidden;
    for (std::size_t opening = scope.openings; entry > 0 || opening > 0;) {
        if (opening > 0 && openings_[opening - 1].position >= entry) {
            if (auto found = openings_[--opening].module->member(name, accept)) return found;
        } else if (accept(entries_[entry - 1].meaning)) {
            return entries_[entry - 1].meaning;
        } else {
            entry = entries_[entry - 1].hidden;
        }
    }
    return std::nullopt;
}

std::optional<Meaning> Module::find(Scope scope, Name name, Accept accept) {
    for (; scope.frame != nullptr; scope = scope.frame->parent_) {
        if (auto found = scope.frame->find_here(scope, name, accept)) return found;
    }
    return std::nullopt;
}

std::vector<const Module*> Module::visible(Scope scope) {
    std::vector<const Module*> result;
    for (; scope.frame != nullptr; scope = scope.frame->parent_) {
        result.push_back(scope.frame);
        for (std::size_t i = scope.openings; i-- > 0;) {
            result.push_back(scope.frame->openings_[i].module);
        }
    }
    return result;
}

} // namespace quote::script
