#pragma once

#include <vector>

#include "quote/core/walk.hpp"
#include "quote/detail/tree/admit.ipp"
#include "quote/detail/tree/origin.hpp"
#include "quote/detail/tree/rewriter.hpp"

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

/// The Pass of `quote::rewrite`, under which every changed node passes the checks of a splice.
class CheckedPass final : public Pass {
public:
    CheckedPass(FunctionRef<bool(const Ref&)> enter, FunctionRef<Ref(const Ref&)> leave,
                const Role* role = nullptr)
        : enter_(enter), leave_(leave), role_(role) {}

    Ref run(const Ref& tree) { return keep_origin(tree, run_pass(tree, {}, *this)); }

private:
    bool wants(const Ref& node) override { return enter_(node); }

    Step enter(Ref& /*node*/, FieldInfo /*field*/) override {
        ++depth_;
        return Step::descend;
    }

    Ref rebuild(const Ref& original, std::span<Ref> fields) override {
        return placing_errors(original, [&] {
            const Language& language = language_of(original);
            const auto infos = info_of(original).fields;
            for (std::size_t i = 0; i < fields.size(); ++i) {
                if (fields[i].identical(original.fields()[i])) continue;
                fields[i] = admit(language, infos[i], std::move(fields[i]));
            }
            return finished(language, Pass::rebuild(original, fields));
        });
    }

    void leave(const Ref& /*original*/, Ref& result, FieldInfo field) override {
        const FieldInfo* holder = --depth_ > 0 ? &field : nullptr;
        const bool is_wanted =
            role_ != nullptr ? role_->is_played_by(result, holder) : belongs_to_language(result);
        if (!is_wanted) return;
        Ref replacement = leave_(result);
        const bool leaves_no_place = !replacement && field.shape == FieldInfo::optional;
        result = leaves_no_place ? Ref() : carry_comments(result, std::move(replacement));
    }

    bool wants_texts() const override { return role_ != nullptr && role_->takes_names(); }

    Ref rename(const Ref& text, FieldInfo field) override {
        if (!role_->is_played_by(text, depth_ > 0 ? &field : nullptr) || !enter_(text)) return text;
        Ref result = leave_(text);
        return result.is_text() && result.chars() == text.chars() ? text : result;
    }

    FunctionRef<bool(const Ref&)> enter_;
    FunctionRef<Ref(const Ref&)> leave_;
    const Role* role_;
    /// How many nodes are open. A root stands in no field.
    std::size_t depth_ = 0;
};

/// Gives `enter` each node, and each text if `with_texts`, and the field that holds it.
template <bool with_texts, class Enter>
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
        if (with_texts && value.is_text()) enter(value, field);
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
    if (!language.sorts[sort].is_path) return;
    for (SortId path = 0; path < static_cast<SortId>(language.sorts.size()); ++path) {
        if (language.sorts[path].is_path && suits(path))
            path_positions_ |= std::uint64_t{1} << path;
    }
}

QUOTE_API void visit(const Ref& tree, FunctionRef<bool(const Ref&)> enter) {
    detail::visit_fields<false>(
        tree, [&](const Ref& node, const FieldInfo* /*field*/) { return enter(node); });
}

QUOTE_API void visit(const Ref& tree, const Role& role, FunctionRef<bool(const Ref&)> enter) {
    const auto enter_if_wanted = [&](const Ref& node, const FieldInfo* field) {
        return !role.is_played_by(node, field) || enter(node);
    };
    role.takes_names() ? detail::visit_fields<true>(tree, enter_if_wanted)
                       : detail::visit_fields<false>(tree, enter_if_wanted);
}

QUOTE_API Ref rewrite(const Ref& tree, const Role& role, FunctionRef<bool(const Ref&)> enter,
                      FunctionRef<Ref(const Ref&)> leave) {
    return detail::CheckedPass(enter, leave, &role).run(tree);
}

QUOTE_API Ref rewrite(const Ref& tree, const Role& role, FunctionRef<Ref(const Ref&)> leave) {
    const auto enter = [](const Ref& /*node*/) { return true; };
    return rewrite(tree, role, enter, leave);
}

QUOTE_API Ref rewrite(const Ref& tree, FunctionRef<bool(const Ref&)> enter,
                      FunctionRef<Ref(const Ref&)> leave) {
    return detail::CheckedPass(enter, leave).run(tree);
}

QUOTE_API Ref rewrite(const Ref& tree, FunctionRef<Ref(const Ref&)> leave) {
    return rewrite(
        tree, [](const Ref& /*node*/) { return true; }, leave);
}

} // namespace quote
