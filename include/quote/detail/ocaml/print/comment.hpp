// Where a node's comments go. A list writes those of its elements, around their separators, by
// `comments_before` and `comments_after`; `enter` writes all the others.
#pragma once

#include <algorithm>
#include <span>

#include "quote/detail/ocaml/print/comment_text.hpp"
#include "quote/detail/ocaml/print/node.hpp"

namespace quote::ocaml::detail {

/// Whether one doc comment stood between the two, and documents both.
inline bool share_doc(const Ref& previous, const Ref& next) {
    if (next.comments().empty()) return false;
    const Ref& first = next.comments().front();
    return Comment(first).place() == Comment::Place::shared &&
           previous.span().source == first.span().source &&
           previous.span().end <= first.span().begin;
}

inline bool is_doc_above(const Ref& comment) {
    const Comment it(comment);
    return it.is_doc() && !it.follows() && !it.stands_apart();
}

/// Whether the first declaration of an item brings a doc comment, which is written above the item.
inline bool starts_documented(const Ref& item) {
    if (!is_any<LetItem, TypeItem, TypeSubstitution, ExceptionItem, ModuleItem, ModuleSpec,
                ClassItem, ClassSpec, ClassTypeItem>(item)) {
        return false;
    }
    for (const Ref& field : item.fields()) {
        if (!field || field.is_text()) continue;
        const auto own = field.elements().front().comments();
        return std::any_of(own.begin(), own.end(), is_doc_above);
    }
    return false;
}

/// The doc comment that the compiler is to give a constructor, a field or an argument, or null.
inline const Ref* member_doc_of(const Ref& node) {
    const auto all = node.comments();
    const auto found = std::find_if(all.begin(), all.end(),
                                    [](const Ref& each) { return Comment(each).is_doc(); });
    return found != all.end() && takes_docs(node) ? &*found : nullptr;
}

/// The comments above an item, of which the compiler takes only the last doc comment for it.
struct Preamble {
    std::span<const Ref> all;
    /// Those from here on have no blank line below them.
    std::size_t first_attached = 0;

    explicit Preamble(const Ref& item) : all(item.comments()) {
        while (!all.empty() && Comment(all.back()).follows()) all = all.first(all.size() - 1);
        bool is_taken = starts_documented(item);
        for (first_attached = all.size(); first_attached > 0; --first_attached) {
            const Comment it(all[first_attached - 1]);
            if (it.stands_apart()) break;
            if (it.is_doc() && takes_docs(item) && std::exchange(is_taken, true)) break;
        }
    }
};

// One comment

/// False for one that comes with the text that is kept of its file.
inline bool Printer::shows(const Ref& comment) const {
    return keeper_ == nullptr || keeper_->shows(comment);
}

inline void Printer::leading_comment(const Ref& node, bool may_share_line) {
    const bool shares_line = may_share_line && Comment(node).place() == Comment::Place::ahead;
    if (!shares_line) out_.fresh_line();
    comment(node, Reading::plain);
    shares_line ? text(" ") : out_.newline();
}

/// It is for the caller to end the line after one that `ends_line`.
inline void Printer::following_comment(const Ref& node, Reading reading, bool ends_line) {
    const bool is_beside = Comment(node).shares_line();
    if (!is_beside) {
        out_.fresh_line();
    } else {
        ends_line ? out_.trailer(" ") : text(" ");
    }
    comment(node, reading, is_beside && ends_line);
    if (!is_beside) out_.end_line_soon();
}

/// Two spaces after its constructor or field, or below it if it does not fit there.
inline void Printer::member_doc(const Ref& node) {
    out_.open(Breaks::together, 3);
    out_.space();
    text(" ");
    const Comment it(node);
    it.has_delimiters() ? comment(node, Reading::doc) : wrapped_doc(it.text());
    out_.close();
}

inline void Printer::lone_comment(const Ref& node) {
    comments_.note_lone(node);
    comment(node, Reading::doc);
}

// Any node

inline void Printer::open_comments(const Ref& node) {
    close_later(end_of_comments);
    if (comments_.enter(node) == CommentLedger::Claim::all) return;
    for (const Ref& each : node.comments()) {
        if (!Comment(each).follows() && shows(each)) leading_comment(each, true);
    }
}

inline void Printer::close_comments() {
    const CommentLedger::Leaving left = comments_.leave();
    for (const Ref* each : left.missed) {
        if (!shows(*each)) continue;
        text(" ");
        comment(Comment(*each).moved(), Reading::plain);
    }
    if (left.claim != CommentLedger::Claim::none) return;
    for (const Ref& each : left.node.comments()) {
        if (!Comment(each).follows() || !shows(each)) continue;
        const bool ends_line = Comment(each).place() == Comment::Place::beside;
        following_comment(each, Reading::plain, ends_line);
        if (ends_line) out_.end_line_soon();
    }
}

// Items

inline void Printer::item_comments_before(const Ref& node) {
    const Preamble above(node);
    for (std::size_t i = 0; i < above.all.size(); ++i) {
        const Ref& each = above.all[i];
        if (!shows(each)) continue;
        // Above a group's first declaration, a doc comment that stands apart would become an item.
        const bool leads_group = !heading_.keyword.empty() && heading_.keyword != "and";
        if (leads_group && Comment(each).is_doc() && Comment(each).stands_apart()) {
            docs_after_heading_.push_back(each);
            continue;
        }
        const bool is_attached = i >= above.first_attached;
        const bool continues = out_.position() == doc_above_end_;
        const bool may_direct = !continues && Comment(each).place() != Comment::Place::shared;
        out_.fresh_line();
        if (i == above.first_attached && options_.line_directives && may_direct &&
            node.span().source != nullptr) {
            std::size_t height = 0;
            for (const Ref& one : above.all.subspan(i)) height += height_of(Comment(one));
            direct(node.span(), height);
        }
        comment(each, is_attached && !takes_docs(node) ? Reading::plain : Reading::doc);
        const bool parts = Comment(each).stands_apart() || i + 1 == above.first_attached;
        parts ? out_.blank_line() : out_.newline();
        if (is_attached && (continues || Comment(each).is_doc())) doc_above_end_ = out_.position();
    }
}

/// `;;` comes after a doc comment of the item, and before one that stands apart.
inline void Printer::item_comments_after(const Ref& node, std::string_view terminator) {
    const auto all = node.comments();
    const bool has_doc = std::any_of(all.begin(), all.end(), [](const Ref& each) {
        const Comment it(each);
        return it.follows() && (it.is_doc() || looks_like_doc(it.text()));
    });
    const bool ends_with_constructor = out_.position() == bare_constructor_end_;
    bool is_documented = out_.position() == doc_below_end_;
    bool is_parted = false;
    for (const Ref& each : all) {
        const Comment it(each);
        if (!it.follows() || !shows(each)) continue;
        const bool parts = it.stands_apart() || (it.is_doc() && is_documented && !is_parted);
        if (parts || !has_doc) text(std::exchange(terminator, {}));
        if (parts) {
            out_.blank_line();
            comment(each, Reading::doc);
            is_parted = true;
            continue;
        }
        const bool documents = it.is_doc() && (is_parted || takes_docs(node));
        // An empty doc comment keeps the last constructor from taking that of its type.
        if (documents && !is_parted && ends_with_constructor) text(" (**)");
        following_comment(each, documents ? Reading::doc : Reading::plain, true);
        is_documented = is_documented || documents;
    }
    text(terminator);
    if (is_documented && !is_parted) doc_below_end_ = out_.position();
    if (has_doc && is_parted) doc_apart_end_ = out_.position();
}

// Lists

/// The compiler gives a constructor, a field or an argument only the doc comment that follows it.
inline void Printer::member_comments_after(const Ref& node, Spacing spacing) {
    const Ref* doc = member_doc_of(node);
    const bool is_listed = spacing == Spacing::declarations;
    for (const Ref& each : node.comments()) {
        if (!shows(each) || (&each != doc && !Comment(each).follows())) continue;
        &each == doc ? member_doc(each) : following_comment(each, Reading::plain, is_listed);
        if (is_listed || &each == doc) out_.end_line_soon();
    }
    if (doc == nullptr && is_listed) bare_constructor_end_ = out_.position();
}

inline void Printer::comments_before(const Ref& node, Spacing spacing) {
    if (node.comments().empty()) return;
    comments_.claim(node, CommentLedger::Claim::all);
    if (spacing == Spacing::items) return item_comments_before(node);
    const Ref* doc = spacing != Spacing::code ? member_doc_of(node) : nullptr;
    for (const Ref& each : node.comments()) {
        if (&each == doc || Comment(each).follows() || !shows(each)) continue;
        leading_comment(each, spacing == Spacing::argument);
    }
}

/// `terminator` is for items alone.
inline void Printer::comments_after(const Ref& node, Spacing spacing, std::string_view terminator) {
    if (node.comments().empty()) {
        if (spacing == Spacing::declarations) bare_constructor_end_ = out_.position();
        return text(terminator);
    }
    if (spacing == Spacing::items) return item_comments_after(node, terminator);
    if (spacing != Spacing::code) return member_comments_after(node, spacing);
    for (const Ref& each : node.comments()) {
        if (!Comment(each).follows() || !shows(each)) continue;
        following_comment(each, Reading::plain, true);
        out_.end_line_soon();
    }
}

} // namespace quote::ocaml::detail
