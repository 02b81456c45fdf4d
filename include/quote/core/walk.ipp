#pragma once

#include <vector>

#include "quote/core/language.ipp"
#include "quote/core/walk.hpp"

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
    Rewriter(FunctionRef<bool(const Ref&)> enter, FunctionRef<Ref(const Ref&)> leave)
        : enter_(enter), leave_(leave) {}

    Ref run(const Ref& tree) {
        start(tree);
        while (!open_.empty()) {
            Frame& frame = open_.back();
            if (frame.next < frame.children.size()) {
                start(frame.children[frame.next++]);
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
        std::span<const Ref> children;
        std::size_t next = 0;
    };

    void start(const Ref& value) {
        if (value.elements().size() > 1) {
            open_.push_back({&value, value.elements()});
        } else if (belongs_to_language(value) && enter_(value)) {
            open_.push_back({&value, value.fields()});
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
        Ref result = belongs_to_language(node) ? leave_(node) : node;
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
            return language.finish(Ref::of_node(original.kind(), fields, original.span()), {});
        });
    }

    FunctionRef<bool(const Ref&)> enter_;
    FunctionRef<Ref(const Ref&)> leave_;
    std::vector<Frame> open_;
    std::vector<Ref> results_;
};

} // namespace detail

QUOTE_API void visit(const Ref& tree, FunctionRef<bool(const Ref&)> enter) {
    std::vector<std::span<const Ref>> open;
    for (std::span<const Ref> rest(&tree, 1); !rest.empty() || !open.empty();) {
        if (rest.empty()) {
            rest = open.back();
            open.pop_back();
        }
        const Ref& value = rest.front();
        rest = rest.subspan(1);
        const bool is_node = detail::belongs_to_language(value);
        if (is_node ? !enter(value) : value.elements().size() < 2) continue;
        if (!rest.empty()) open.push_back(rest);
        rest = is_node ? value.fields() : value.elements();
    }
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
