#include "script/resolve/scope.hpp"

namespace quote::script {
namespace {

std::uint64_t number_of(Name name) {
    return static_cast<std::uint64_t>(name.symbol) << 3 | static_cast<std::uint64_t>(name.space);
}

} // namespace

void Module::add(Name name, Meaning meaning, Span place) {
    entries_.push_back({name, meaning, place, latest(name)});
    latest_.set(number_of(name), entries_.size());
}

void Module::include_unlisted(const Meaning& other) {
    is_complete = false;
    open(other);
    unlisted_parts_.push_back(openings_.back());
}

std::size_t Module::latest(Name name) const {
    const std::size_t* found = latest_.find(number_of(name));
    return found != nullptr ? *found : 0;
}

std::vector<Module::Entry> Module::members() const {
    std::vector<Entry> result;
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        if (latest(entries_[i].name) == i + 1) result.push_back(entries_[i]);
    }
    return result;
}

const Module::Entry* Module::member(Name name, Accept accept) const {
    for (std::size_t entry = latest(name); entry > 0; entry = entries_[entry - 1].hidden) {
        if (accept(entries_[entry - 1].meaning)) return &entries_[entry - 1];
    }
    return nullptr;
}

bool Module::precedes(const Entry* entry, const Opening& opening) const {
    return entry == nullptr || static_cast<std::size_t>(entry - entries_.data()) < opening.position;
}

void Module::find_here(Scope scope, Name name, Accept accept, Found& found) const {
    std::size_t entry = latest(name);
    while (entry > scope.entries) entry = entries_[entry - 1].hidden;
    for (std::size_t opening = scope.openings; !found.meaning && (entry > 0 || opening > 0);) {
        if (opening > 0 && openings_[opening - 1].position >= entry) {
            const Meaning& opened = openings_[--opening].opened;
            if (const Entry* listed = opened.module->member(name, accept)) {
                found.meaning = listed->meaning;
                found.opened = opened.path;
            } else if (!opened.module->is_complete) {
                found.passed.push_back(opened.path);
            }
        } else if (accept(entries_[entry - 1].meaning)) {
            found.meaning = entries_[entry - 1].meaning;
        } else {
            entry = entries_[entry - 1].hidden;
        }
    }
}

Module::Found Module::find(Scope scope, Name name, Accept accept) {
    Found found;
    for (; scope.frame != nullptr && !found.meaning; scope = scope.frame->parent_) {
        scope.frame->find_here(scope, name, accept, found);
    }
    return found;
}

bool exists_at_run_time(const Module::Entry& entry) {
    if (entry.name.space == Space::Constructor) return entry.meaning.constructor->is_exception();
    return entry.name.space == Space::Value || entry.name.space == Space::Module;
}

} // namespace quote::script
