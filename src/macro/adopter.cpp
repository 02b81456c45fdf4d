#include "macro/adopter.hpp"

#include <algorithm>

#include "quote/core/error.hpp"
#include "quote/core/text.hpp"
#include "quote/core/walk.hpp"

namespace quote::macro {

void refuse_size(const Location& call) {
    throw Error(call, formatted("this call expands to more than {} syntax nodes", most_nodes));
}

void Adopter::pass_over(const Ref& argument) {
    for (const Ref& part : argument.fields()) {
        if (part.is_node()) adopted_.emplace(part.address(), part);
    }
    if (argument.is_node()) adopted_.emplace(argument.address(), argument);
}

Ref Adopter::adopt(const Ref& result, FieldInfo field, const Location& call) {
    call_ = call;
    fresh_names_.clear();
    if (marks_.has_owners()) note_shared_names(result);
    sizes_.assign(1, 0);
    variables_.reset();
    return run_pass(result, field, *this);
}

void Adopter::forget() {
    if (!adopted_.empty()) adopted_ = decltype(adopted_)();
    nodes_ = 0;
}

Pass::Step Adopter::enter(Ref& node, FieldInfo /*field*/) {
    if (++nodes_ > most_nodes) refuse_size(call_);
    sizes_.push_back(0);
    variables_.enter(node, marks_);
    return Step::descend;
}

void Adopter::before_field(const Ref& node, const Ref& field) {
    variables_.before_field(node, field, marks_);
}

void Adopter::leave(const Ref& node, Ref& result, FieldInfo field) {
    if (marks_.has(node) && variables_.is_local(node)) {
        const Ref* name = variables_.name_of(node);
        const Template* owner =
            shared_names_.contains(name->chars()) ? nullptr : marks_.owner(node);
        result = variables_.renamed(result, fresh_name(name->chars(), owner));
    }
    variables_.leave(node, field, marks_);
    if (node.span().source != call_.source.data()) {
        result = with_span(result, {call_.source.data(), call_.begin, call_.begin});
    }

    constexpr std::size_t worth_remembering = 32;
    std::size_t size = sizes_.back() + 1;
    sizes_.pop_back();
    if (size > worth_remembering) {
        adopted_.emplace(result.address(), result);
        size = 1;
    }
    sizes_.back() += size;
}

void Adopter::note_shared_names(const Ref& result) {
    shared_names_.clear();
    std::size_t nodes = 0;
    visit(result, [&](const Ref& node) {
        if (++nodes > most_nodes) refuse_size(call_);
        if (marks_.has(node) && marks_.owner(node) == nullptr) {
            shared_names_.insert(variables_.name_of(node)->chars());
        }
        return !adopted_.contains(node.address());
    });
}

const Ref& Adopter::fresh_name(std::string_view name, const Template* owner) {
    Ref& fresh = fresh_names_[{owner, name}];
    if (fresh) return fresh;
    if (file_) note_used_names();
    // An Erlang variable holds 255 characters at most.
    std::string_view stem = variables_.stem(name);
    std::size_t kept = std::min<std::size_t>(stem.size(), 200);
    while (is_continuation(byte_at(stem, kept))) --kept;
    stem = stem.substr(0, kept);

    std::size_t& number = numbers_[std::string(stem)];
    std::string text;
    do {
        text = formatted("{}{}{}", stem, variables_.separator(), ++number);
    } while (used_names_.contains(text));
    return fresh = Ref::of_text(text);
}

void Adopter::note_used_names() {
    visit(std::exchange(file_, {}), [&](const Ref& node) {
        const Ref* name = variables_.name_of(node);
        if (name != nullptr && name->chars().find(variables_.separator()) != std::string::npos) {
            used_names_.emplace(name->chars());
        }
        return true;
    });
}

} // namespace quote::macro
