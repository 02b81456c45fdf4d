#pragma once

#include <vector>

#include "quote/core/walk.hpp"
#include "quote/detail/tree/admit.ipp"

namespace quote {
namespace detail {

/// Runs `build`, and gives an Error that has no place the place `where`.
template <class Build>
Ref placing_errors(const Ref& where, Build build) {
    try {
        return build();
    } catch (const Error& error) {
        if (error.location()) throw;
        throw Error(where.location(), error.message());
    }
}

/// `run`, which takes the place of a node, with that node's comments.
inline Ref keep_comments(std::span<const Ref> comments, Ref run) {
    if (comments.empty()) return run;
    std::vector<Ref> parts;
    for (const Ref& comment : comments) {
        if (!Comment(comment).follows()) parts.push_back(comment);
    }
    parts.push_back(std::move(run));
    for (const Ref& comment : comments) {
        if (Comment(comment).follows()) parts.push_back(comment);
    }
    return Ref::of_runs(parts);
}

class Rewriter {
public:
    Rewriter(FunctionRef<bool(const Ref&)> enter, FunctionRef<Ref(const Ref&)> leave,
             const Role* role = nullptr)
        : enter_(enter), leave_(leave), role_(role) {}

    Ref run(const Ref& tree) {
        start(tree, nullptr);
        while (!open_.empty()) {
            Frame& frame = open_.back();
            if (frame.next < frame.children.size()) {
                const std::size_t index = frame.next++;
                start(frame.children[index],
                      frame.infos != nullptr ? frame.infos + index : frame.field);
            } else {
                Ref result = finish(frame);
                results_.resize(results_.size() - frame.children.size());
                results_.push_back(std::move(result));
                open_.pop_back();
            }
        }
        return std::move(results_.back());
    }

private:
    struct Frame {
        const Ref* original;
        const FieldInfo* field;
        std::span<const Ref> children;
        /// Of a node's fields; null for a list.
        const FieldInfo* infos = nullptr;
        std::size_t next = 0;
    };

    void start(const Ref& value, const FieldInfo* field) {
        if (value.elements().size() > 1) {
            open_.push_back({&value, field, value.elements()});
        } else if (belongs_to_language(value) && enter_(value)) {
            open_.push_back({&value, field, value.fields(), info_of(value).fields.data()});
        } else {
            results_.push_back(value);
        }
    }

    Ref finish(const Frame& frame) {
        const Ref& original = *frame.original;
        const auto children = std::span(results_).last(frame.children.size());
        const bool unchanged =
            std::equal(children.begin(), children.end(), frame.children.begin(),
                       [](const Ref& a, const Ref& b) { return a.identical(b); });
        if (!original.is_node()) return unchanged ? original : Ref::of_runs(children);

        const Ref node = unchanged ? original : rebuild(original, children);
        const bool is_wanted =
            role_ != nullptr ? role_->is_played_by(node, frame.field) : belongs_to_language(node);
        Ref result = is_wanted ? leave_(node) : node;
        const bool has_own = result && !result.elements()[0].comments().empty();
        if (has_own || result.identical(original) || !result) return result;
        return keep_comments(original.comments(), std::move(result));
    }

    static Ref rebuild(const Ref& original, std::span<Ref> fields) {
        return placing_errors(original, [&] {
            const Language& language = language_of(original);
            const auto infos = info_of(original).fields;
            for (std::size_t i = 0; i < fields.size(); ++i) {
                if (fields[i].identical(original.fields()[i])) continue;
                fields[i] = admit(language, infos[i], std::move(fields[i]));
            }
            return language.finish(detail::node_of(original.kind(), fields, original.span()), {});
        });
    }

    FunctionRef<bool(const Ref&)> enter_;
    FunctionRef<Ref(const Ref&)> leave_;
    const Role* role_;
    std::vector<Frame> open_;
    std::vector<Ref> results_;
};

/// Gives `enter` each node, and the field that holds it.
template <class Enter>
void visit_fields(const Ref& tree, Enter enter) {
    struct Siblings {
        std::span<const Ref> rest;
        const FieldInfo* field;
        /// The elements of a list share one field.
        bool is_list;
    };
    std::vector<Siblings> open;
    for (Siblings now{{&tree, 1}, nullptr, true}; !now.rest.empty() || !open.empty();) {
        if (now.rest.empty()) {
            now = open.back();
            open.pop_back();
        }
        const Ref& value = now.rest.front();
        const FieldInfo* field = now.is_list ? now.field : now.field++;
        now.rest = now.rest.subspan(1);
        const bool is_node = belongs_to_language(value);
        if (is_node ? !enter(value, field) : value.elements().size() < 2) continue;
        if (!now.rest.empty()) open.push_back(now);
        now = is_node ? Siblings{value.fields(), info_of(value).fields.data(), false}
                      : Siblings{value.elements(), field, true};
    }
}

} // namespace detail

QUOTE_API Role::Role(const Language& language, SortId sort) : language_(&language), sort_(sort) {
    std::uint64_t wider = ~std::uint64_t{0};
    std::uint64_t outside = 0;
    for (const NodeInfo& node : language.nodes) {
        if ((node.sorts >> sort & 1) != 0) {
            wider &= node.sorts;
        } else {
            outside |= node.sorts;
        }
    }
    const std::uint64_t narrower = ~outside;
    positions_ = wider | narrower;
}

QUOTE_API void visit(const Ref& tree, FunctionRef<bool(const Ref&)> enter) {
    detail::visit_fields(tree,
                         [&](const Ref& node, const FieldInfo* /*field*/) { return enter(node); });
}

QUOTE_API void visit(const Ref& tree, const Role& role, FunctionRef<bool(const Ref&)> enter) {
    detail::visit_fields(tree, [&](const Ref& node, const FieldInfo* field) {
        return !role.is_played_by(node, field) || enter(node);
    });
}

QUOTE_API Ref rewrite(const Ref& tree, const Role& role, FunctionRef<Ref(const Ref&)> leave) {
    const auto enter = [](const Ref& /*node*/) { return true; };
    return detail::Rewriter(enter, leave, &role).run(tree);
}

QUOTE_API Ref rewrite(const Ref& tree, FunctionRef<bool(const Ref&)> enter,
                      FunctionRef<Ref(const Ref&)> leave) {
    return detail::Rewriter(enter, leave).run(tree);
}

QUOTE_API Ref rewrite(const Ref& tree, FunctionRef<Ref(const Ref&)> leave) {
    return rewrite(
        tree, [](const Ref& /*node*/) { return true; }, leave);
}

} // namespace quote
