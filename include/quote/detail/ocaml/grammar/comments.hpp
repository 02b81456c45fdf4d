// Decides which node takes each comment. A doc comment goes where the compiler puts it.
#pragma once

#include <algorithm>
#include <optional>

#include "quote/detail/ocaml/grammar/docs.hpp"
#include "quote/detail/syntax/terminals.hpp"

namespace quote::ocaml::detail::grammar {

inline bool may_end_phrase(TokenKind kind) {
    return kit::is_one_of<"a lowercase name", "a capitalized name", "an integer", "a float",
                          "a string", "a character", "a quoted extension",
                          "a quoted item extension", "a quotation", "a hole", "$list:", "$id:">(
               kind) ||
           kit::is_one_of<"$tup:", "$seq:", "$bool:", ")", "]", "}", "|]", ">}", ">", "end", "done",
                          "true", "false", "_", ".", "..">(kind) ||
           kit::is_one_of<";", ";;", ",">(kind);
}

inline bool closes_phrase(TokenKind kind) {
    return kit::is_one_of<"end", "}", "]", "|]", ")", "in", "[@@", "then", "else", "with", "do",
                          "done", "->", "when", "::", ",">(kind);
}

/// The reading of one gap.
class Placement {
public:
    using Style = Comment::Style;

    Placement(const Gap& gap, const Part& before, const Part& annotated, bool is_template)
        : gap_(gap), docs_(gap), before_(before), is_template_(is_template) {
        auto waiting = std::span(docs_.touching_previous);
        if (annotated && !waiting.empty()) {
            info = waiting.front();
            waiting = waiting.subspan(1);
        }
        if (ends_declaration() && !waiting.empty()) {
            if (takes_docs(before_.node())) post = waiting.front();
            is_ambiguous = starts_declaration() && docs_.touching_next == waiting.back();
        }
        if (starts_declaration() && takes_docs(gap.after.node()) && docs_.touching_next != info) {
            pre_ = docs_.touching_next;
        }
        behind = count_behind(annotated);
    }

    /// The doc comment of a constructor, a field or an argument, and that of the item before.
    std::optional<std::size_t> info, post;
    bool is_ambiguous = false;
    /// How many comments go with what precedes them.
    std::size_t behind = 0;

    Comment::Place place_behind(std::size_t index) const {
        if (follows_exception()) return Comment::Place::behind;
        const Comment::Place place = gap_.place_behind(index);
        if (place != Comment::Place::beside) return place;
        // Where punctuation will follow it, the layout chooses where the line ends.
        const bool ends_line = gap_.after && gap_.line_ends_before(index + 1) > 0 &&
                               gap_.previous->kind != ","_t && !is_inside_phrase();
        return ends_line ? place : Comment::Place::behind;
    }

    Comment::Place place_in_front(std::size_t index) const {
        if (index == post) return Comment::Place::shared;
        const Comment::Place place = gap_.place_in_front(index);
        // `;;` leaves no trace, so a blank line stands in for it.
        if (gap_.next.kind == ";;"_t && floats(index)) return Comment::Place::apart;
        // After `let` or `and`, a blank line would part the keyword from its doc comment.
        const bool may_part = starts_declaration() || is_item(gap_.after);
        return place == Comment::Place::apart && !may_part ? Comment::Place::before : place;
    }

    Style style(std::size_t index) const {
        const TokenComment& comment = gap_.comments[index];
        if (!DocGroups::is_written_doc(comment)) return comment.style;
        // A stop comment parts its neighbours as a blank line does, so they print as they are.
        if (floats(index)) return docs_.has_stop ? Style::source : Style::source_doc;
        if (DocGroups::is_stop(comment)) return Style::stray;
        if (is_template_ || index == info || index == post || index == pre_) {
            return Style::source_doc;
        }
        return stays_unattached(index) ? Style::source : Style::stray;
    }

private:
    bool touches_before() const {
        return before_ && before_.node().span().end == gap_.previous->end;
    }
    /// The comments of an exception's constructor are printed between the item and its own doc.
    bool follows_exception() const {
        return is_member(before_) && before_.parent != nullptr &&
               is_any<ExceptionItem>(*before_.parent);
    }
    bool ends_declaration() const {
        return (is_item(before_) || is_joined(before_)) && touches_before();
    }
    bool starts_declaration() const {
        if (is_item(gap_.after)) return gap_.after.node().span().begin == gap_.next.begin;
        return is_joined(gap_.after) && (gap_.next.kind == "and"_t || gap_.previous == nullptr);
    }

    /// Whether the compiler keeps a doc comment as text of its own.
    bool floats(std::size_t index) const {
        const bool is_far = index < docs_.first_near_next;
        if (is_item(before_) && !is_item(gap_.after)) {
            return !docs_.touches_previous(index) && (gap_.next.kind != ";;"_t || is_far);
        }
        const bool is_between =
            starts_declaration() || (is_item(gap_.after) && gap_.next.kind == ";;"_t);
        if (!is_between || !is_far) return false;
        const bool opens_list = !before_ && (!gap_.previous || gap_.previous->kind != ";;"_t);
        return opens_list || !docs_.touches_previous(index);
    }

    /// Whether a doc comment that documents nothing will be printed where that still holds.
    bool stays_unattached(std::size_t index) const {
        if (index < behind) {
            const bool next_may_vanish = kit::is_one_of<")", "end", ";", "in">(gap_.next.kind);
            const bool is_near = docs_.touches_previous(index);
            if (is_near && (info || post)) return true;
            const bool has_docs = is_item(before_) || is_joined(before_) || is_member(before_) ||
                                  is_arrow_argument(before_);
            if ((has_docs && !is_near) || follows_exception()) return false;
            return touches_before() && !next_may_vanish;
        }
        if (is_item(gap_.after) || is_joined(gap_.after)) {
            return starts_declaration() && index >= docs_.first_near_next;
        }
        if (!is_member(gap_.after)) return static_cast<bool>(gap_.after);
        return gap_.after.field.shape == FieldInfo::list && !gap_.after.is_listed_with(before_);
    }

    /// Whether the next token is an operator, or ends the phrase before it.
    bool is_inside_phrase() const {
        if (gap_.next.begin == gap_.after.node().span().begin) return gap_.next.kind == "[@@"_t;
        if (gap_.next.kind == "|"_t) return sort_of(gap_.after) == Sort::patt;
        return gap_.next.level != 0 || closes_phrase(gap_.next.kind);
    }

    std::size_t count_plainly_behind() const {
        const std::size_t all = gap_.comments.size();
        const bool is_inside = is_inside_phrase();
        const TokenKind previous = gap_.previous->kind;
        const bool ends_argument =
            previous == "->"_t && is_arrow_argument(before_) && docs_.touching_previous.empty();
        if (!may_end_phrase(previous) && !ends_argument) return 0;
        if (is_inside) return all;

        const std::size_t beside = gap_.count_beside();
        if (beside == all && gap_.line_ends_before(all) == 0) {
            return kit::is_one_of<"|", ";", ";;", "and">(gap_.next.kind) ? all : 0;
        }
        if (!is_item(before_) && !is_joined(before_)) return beside;
        // What touches an item from below, and not the next, is about the first.
        std::size_t below = beside;
        while (below < all && gap_.line_ends_before(below) < 2) ++below;
        return gap_.line_ends_before(below) == 2 ? below : beside;
    }

    std::size_t count_behind(const Part& annotated) const {
        if (!before_) return 0;
        if (!gap_.after) return gap_.comments.size();
        std::size_t count = count_plainly_behind();
        if ((annotated || ends_declaration()) && !docs_.touching_previous.empty()) {
            count = std::max(count, docs_.touching_previous.back() + 1);
        }
        return std::min(count, pre_.value_or(count));
    }

    const Gap& gap_;
    DocGroups docs_;
    Part before_;
    bool is_template_;
    /// The doc comment of the item after.
    std::optional<std::size_t> pre_;
};

class CommentPlacer final : public Attacher {
public:
    explicit CommentPlacer(bool is_template) : is_template_(is_template) {}

private:
    static bool is_infix(const Ref& node) {
        const auto* it = node_cast<Apply>(node);
        return it != nullptr && it->arguments &&
               it->arguments.front().span().begin < it->function.span().begin;
    }

    bool is_merged(const Part& part) const override {
        const Ref& node = part.node();
        if (is_any<Sequence, VariantBody, ItemsPayload, SignaturePayload>(node)) return true;
        if (is_any<Arrow>(node)) return !is_arrow_argument(part);
        if (part.parent == nullptr) return false;
        const Ref& parent = *part.parent;
        if (is_infix(parent)) {
            return is_infix(node) || &node == &fields_of<Apply>(parent).function.ref();
        }
        if (is_any<Or, ConsPatt, ClassArrow>(node)) return node.kind() == parent.kind();
        if (is_any<Fun>(node)) {
            const auto* binding = node_cast<ValueBinding>(parent);
            const auto* method = node_cast<Method>(parent);
            return (binding != nullptr && binding->sugared) ||
                   (method != nullptr && method->sugared);
        }
        return is_any<Functor, FunctorType, TypedModule, ClassFun, TypedClass>(node) &&
               is_any<ModuleDefinition, ModuleDeclaration, ClassDeclaration, Functor, FunctorType,
                      ClassFun>(parent);
    }

    /// The constructor, field or argument that a doc comment at the start of the gap would go to.
    Part annotated_part(const Gap& gap) {
        if (is_arrow_argument(gap.before)) return gap.next.kind == "->"_t ? gap.before : Part();
        Part part = gap.before;
        const auto ends_here = [&] { return part && part.node().span().end == gap.previous->end; };
        while (ends_here() && may_end_with_constructor(part.node())) {
            part = last_part(part);
            // What a template says after all its constructors is about their type.
            if (part && part.node().is_hole()) return {};
        }
        if (!is_member(part) || part.field.shape != FieldInfo::list || !takes_docs(part.node()) ||
            part.slot == documented_) {
            return {};
        }
        const bool ends_field = sort_of(part) == Sort::field &&
                                kit::is_one_of<";", "]">(gap.previous->kind) &&
                                (gap.after || gap.next.kind != "]"_t);
        return ends_here() || ends_field ? part : Part();
    }

    static bool may_end_with_constructor(const Ref& node) {
        const auto* extension = node_cast<ItemExtension>(node);
        return is_any<TypeItem, TypeSubstitution, TypeDeclaration, TypeExtension>(node) ||
               (extension != nullptr && extension->infix);
    }

    void place_alone(const Gap& gap) {
        for (std::size_t i = 0; i < gap.comments.size(); ++i) {
            const TokenComment& comment = gap.comments[i];
            const bool is_doc = DocGroups::is_written_doc(comment);
            give(gap.empty_list, comment, is_doc ? Comment::Style::source_doc : comment.style,
                 gap.place_in_front(i));
        }
    }

    void place(const Gap& gap) override {
        const bool ends_list = kit::is_one_of<"end", "]", ";;">(gap.next.kind);
        if (gap.empty_list && (ends_list || !gap.enclosing)) return place_alone(gap);

        // The `(self)` of an object is no neighbour of its first member.
        // Nor is a local item one of what follows its `in`.
        const bool is_apart =
            is_item(gap.before) ? gap.previous->kind == "in"_t : is_item(gap.after);
        const Part before = is_apart ? Part() : gap.before;
        const Part annotated = before ? annotated_part(gap) : Part();
        const Placement placement(gap, before, annotated, is_template_);
        if (is_template_ && placement.is_ambiguous) refuse_ambiguous(gap, placement);
        if (placement.info) documented_ = annotated.slot;

        // A comment on the line of the last constructor is that constructor's.
        std::size_t annotating = annotated ? gap.count_beside() : 0;
        if (placement.info) annotating = std::max(annotating, *placement.info + 1);
        annotating = std::min(annotating, placement.post.value_or(annotating));

        for (std::size_t i = 0; i < gap.comments.size(); ++i) {
            const TokenComment& comment = gap.comments[i];
            if (i < placement.behind) {
                give(i < annotating ? annotated : before, comment, placement.style(i),
                     placement.place_behind(i));
            } else if (gap.after) {
                give(gap.after, comment, placement.style(i), placement.place_in_front(i));
            } else {
                give(gap.enclosing, comment, placement.style(i), Comment::Place::behind);
            }
        }
    }

    [[noreturn]] static void refuse_ambiguous(const Gap& gap, const Placement& placement) {
        const TokenComment& comment = gap.comments[placement.post.value_or(0)];
        throw Error({gap.source, comment.begin, comment.end},
                    "this doc comment touches two items; put a blank line before or after it");
    }

    bool is_template_;
    /// A field takes a doc comment before its semicolon or after it, and not both.
    const Ref* documented_ = nullptr;
};

} // namespace quote::ocaml::detail::grammar
