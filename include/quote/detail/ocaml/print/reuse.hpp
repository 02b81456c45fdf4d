// What the printer needs to know of OCaml to keep a file's own text.
#pragma once

#include <algorithm>
#include <bit>
#include <optional>
#include <string>
#include <vector>

#include "quote/core/registry.hpp"
#include "quote/detail/ocaml/lexer/lexer.hpp"
#include "quote/detail/ocaml/print/common.hpp"
#include "quote/detail/ocaml/print/list.hpp"
#include "quote/detail/ocaml/print/merged.hpp"

namespace quote::ocaml::detail {

/// The part of a Position that decides how a node is spelled.
struct Standing {
    Context context;
    Sort sort;
    /// For an attribute or a declaration: whether it is an item's own.
    bool ends_item = false;

    static Standing of(reuse::Place place) { return std::bit_cast<Standing>(place); }
    reuse::Place packed() const { return std::bit_cast<reuse::Place>(*this); }
};

inline const SortInfo& info_of_sort(Sort sort) {
    return language().sorts[static_cast<SortId>(sort)];
}

/// These follow a keyword that their parent gives them.
constexpr bool has_heading(Sort sort) {
    using enum Sort;
    return in(binding, type_decl, module_binding, class_declaration, class_specification).has(sort);
}

/// For a parent that would merge this child into its own syntax, and so lose the child's text.
inline bool Printer::is_kept(const Ref& child) {
    return keeper_ != nullptr && keeper_->can_keep(child, Standing{delimited, Sort::expr}.packed());
}

/// Leaves a gap for the node's own text, if that will do here.
inline bool Printer::keep(const Ref& node, Position at) {
    const bool is_decorated = decoration_.extension != nullptr || decoration_.attributes != nullptr;
    if (is_decorated && heading_.keyword.empty()) return false;
    if (!keeper_->can_keep(node, Standing{at, at.sort, at.ends_item}.packed())) return false;
    heading();
    keeper_->keep(out_);
    if (node.holds_comments()) comments_.excuse();
    return true;
}

inline void Printer::insert(const reuse::Request& request) {
    keeper_ = &request.keeper;
    const Ref& node = request.node;
    if (!request.place) {
        out_.insert_into(request.insertion);
        return root(node);
    }
    const auto [context, sort, ends_item] = Standing::of(*request.place);
    // Their lines are indented from their keyword, which mostly starts its line.
    if (has_heading(sort)) request.insertion.column = 0;
    out_.insert_into(request.insertion);
    current_ = &node;
    Position at{context, sort};
    at.ends_item = ends_item && sort == Sort::attribute;

    const bool is_item = info_of_sort(sort).form == SortInfo::items;
    Spacing spacing = is_item || (has_heading(sort) && ends_item) ? Spacing::items : Spacing::code;
    if (sort == Sort::constructor || sort == Sort::field) spacing = Spacing::declarations;
    out_.align(Breaks::as_needed, 0);
    const bool is_listed = spacing != Spacing::code || !request.lead.empty();
    if (is_listed) comments_before(node, spacing);
    if (has_heading(sort)) {
        heading_.keyword = request.lead;
    } else if (!request.lead.empty()) {
        text(request.lead);
        text(" ");
    }
    if (info_of_sort(sort).form == SortInfo::word) {
        path(node, sort == Sort::value_name ? Sort::value_path : sort);
    } else if (is_item) {
        write<Sort::declaration>(node, at);
    } else if (sort == Sort::attribute) {
        write<Sort::attribute>(node, at);
    } else if (is_any<LabelledType>(node)) {
        write<Sort::arrow_argument>(node, at);
    } else if (is_any<Tuple, LabelledTuple>(node)) {
        // Its place may have parentheses already.
        write<Sort::expr>(node, at.in({Stance::docked}));
    } else {
        part(node, context);
    }
    if (is_listed) comments_after(node, spacing);
    // The compiler keeps such a doc comment only if a blank line follows it too.
    if (out_.position() == doc_apart_end_) request.insertion.line_ends_after = 2;
    out_.close();
    out_.finish();
}

class Spelling final : public reuse::Spelling {
public:
    explicit Spelling(const PrintOptions& options)
        : reuse::Spelling(ocaml::language(), {.release = options.version.number(),
                                              .width = options.width,
                                              .line_directives = options.line_directives,
                                              .reformat = options.reformat}),
          options_(options) {}

private:
    using Pair = reuse::Pair;
    using Place = reuse::Place;

    Ref parse(const Source& source, const QuotationTag& tag, int release) const override {
        return ocaml::parse(tag.name, Location(source), {.version = Version::of_number(release)});
    }
    reuse::Lex lexer() const override {
        return [](const Location& text, int release) {
            return Lexer(text, ParseOptions{.version = Version::of_number(release)}).run();
        };
    }
    std::vector<reuse::Renumbering> renumberings(const Original& file) const override {
        return line_directives_in(file.source());
    }
    bool has_terminators() const override { return false; }

    bool is_merged(const Written& node, const Original& file) const override {
        return MergeTest(node, file).is_merged();
    }

    bool is_spelled_alike(Pair pair) const override {
        // As a pun or an operator, such a name says more than itself.
        if (const auto* it = node_cast<Var>(pair.old)) {
            return it->name.chars() == fields_of<Var>(pair.node).name.chars();
        }
        if (const auto* it = node_cast<Variable>(pair.old); it && it->path.ref().is_text()) {
            const Ref& path = fields_of<Variable>(pair.node).path;
            return path.is_text() && path.chars() == it->path.ref().chars();
        }
        const auto* old = node_cast<Apply>(pair.old);
        if (old == nullptr || !is_bare_operator(old->function)) return true;
        const Operation now = operation_of(fields_of<Apply>(pair.node));
        return now.form == operation_of(*old).form && now.level == operation_of(*old).level;
    }

    bool suits(const Written& node, const Original& file, Place place) const override {
        return !is_any<Attribute>(*node.node) ||
               file.text(range_of(*node.node)).starts_with("[@@") == Standing::of(place).ends_item;
    }

    std::string_view stand_in(const Ref& /*item*/, SortId sort) const override {
        return static_cast<Sort>(sort) == Sort::sig_item ? "val x : t" : "let _ = x";
    }
    /// After `a;` a `let` would go on with the expression.
    bool is_open_ended(std::string_view text) const override { return text.ends_with(';'); }
    const QuotationTag* unit_tag(const Ref& node) const override {
        return is_any<ValueBinding>(node) ? &find_tag(language, "binding") : nullptr;
    }
    bool prints_exactly() const override { return true; }
    const QuotationTag* tag_at(Place place) const override {
        const Sort sort = Standing::of(place).sort;
        if (sort == Sort::expr || sort == Sort::argument) return &find_tag(language, "expr");
        if (sort == Sort::patt) return &find_tag(language, "patt");
        return sort == Sort::ctyp ? &find_tag(language, "ctyp") : nullptr;
    }

    Place place_of(Pair parent, const Ref& child, FieldInfo field, Place whole) const override {
        const auto sort = static_cast<Sort>(field.sort);
        const ChildSlot slot{child, Standing::of(whole).context, options_.version};
        const bool is_word = language.sorts[field.sort].form == SortInfo::word;
        const bool is_apart = is_word || sort == Sort::attribute;
        const bool ends_item =
            (sort == Sort::attribute || has_heading(sort)) && takes_item_attributes(parent.node);
        return Standing{is_apart ? delimited : context_of(parent, slot), sort, ends_item}.packed();
    }

    /// As `context_in`, for the parent as it was written and not as it would be printed.
    static Context context_of(Pair parent, const ChildSlot& slot) {
        if (const auto* old = node_cast<Apply>(parent.old);
            old && !is_bare_operator(old->function)) {
            return context_in(Operation{fields_of<Apply>(parent.node)}, slot);
        }
        const bool is_decoration =
            is_any<Extension, ItemsPayload, Eval, AttributedExpr>(parent.old) &&
            slot.child.span().begin == parent.old.span().begin &&
            slot.child.span().end == parent.old.span().end;
        if (is_decoration) return slot.whole;
        return dispatch_node<Sort>(parent.node, [&](const auto& it) -> Context {
            if constexpr (requires { context_in(it, slot); }) {
                return context_in(it, slot);
            } else {
                return delimited;
            }
        });
    }

    Place place_of_item(SortId sort) const override {
        return Standing{delimited, static_cast<Sort>(sort)}.packed();
    }
    Place enclosed(Place place) const override {
        Standing inside = Standing::of(place);
        inside.context = delimited;
        return inside.packed();
    }

    template <Sort... sorts>
    static bool needs_as_any_of(const Ref& node, Context context) {
        return (... ||
                (holds<Tree<sorts>>(node) && detail::needs_parentheses<sorts>(node, context)));
    }
    bool needs_parentheses(const Ref& node, Place place) const override {
        using enum Sort;
        return needs_as_any_of<expr, patt, ctyp, module_expr, module_type, class_expr>(
            node, Standing::of(place).context);
    }
    bool groups(std::string_view opener, std::string_view closer) const override {
        return (opener == "(" && closer == ")") || (opener == "begin" && closer == "end");
    }

    std::optional<reuse::Punctuation> punctuation(const Ref& parent,
                                                  FieldInfo list) const override {
        using enum Sort;
        using Marks = reuse::Punctuation;
        const auto sort = static_cast<Sort>(list.sort);
        if (is_any<LocalItem>(parent)) return std::nullopt;
        if (info_of_sort(sort).form == SortInfo::items) {
            return Marks{.separator = ";;", .stacks = true, .may_vanish = true};
        }
        if (has_heading(sort)) return Marks{.separator = "and", .leads = true, .stacks = true};
        if (sort == with_constr) return Marks{.separator = "and", .leads = true};
        if (sort == match_case || sort == constructor)
            return Marks{.separator = "|", .leads = true};
        if (sort == attribute) return Marks{.may_vanish = true, .ends_parent = true};
        if (in(rec_binding, patt_field, field).has(sort) ||
            is_any<ListExpr, ArrayExpr, ListPatt, ArrayPatt>(parent)) {
            return Marks{.separator = ";"};
        }
        if (is_any<Tuple, LabelledTuple, TuplePatt, LabelledTuplePatt>(parent))
            return Marks{.separator = ","};
        if (is_any<TupleType, LabelledTupleType>(parent) || sort == constructor_argument)
            return Marks{.separator = "*"};
        const auto* apply = node_cast<Apply>(parent);
        const bool is_call = apply == nullptr || operation_of(*apply).form == Operation::call;
        if (sort == parameter || (sort == argument && is_call)) return Marks();
        return std::nullopt;
    }
    bool needs_separator(const Ref& item) const override { return is_any<Eval, Directive>(item); }

    bool is_name(SortId sort) const override {
        return language.sorts[sort].form == SortInfo::word &&
               !in(Sort::symbol, Sort::string, Sort::attribute_name).has(static_cast<Sort>(sort));
    }

    bool joins(char last, char next) const override {
        const auto is_name_byte = [](char c) {
            return is_word(c) || c == '\'' || lexical::is_high(c);
        };
        if (is_name_byte(last)) return is_name_byte(next);
        if (last == '(') return next == '*';
        if (last == '[') return is_among(next, "|<>@%");
        if (last == '{') return is_among(next, "<%");
        if (last == ';') return next == ';';
        if (last == ':') return is_among(next, ":=>");
        if (next == ')') return last == '*';
        if (next == ']' || next == '}') return is_among(last, "|>");
        return (lexical::is_operator_char(last) || last == '#') && lexical::is_operator_char(next);
    }
    bool is_line_comment(std::string_view /*comment*/) const override { return false; }

    std::string directive(std::string_view file, std::size_t line) const override {
        return line_directive(file, line);
    }
    bool directs_inside_items() const override { return true; }

    void lay_out(const reuse::Request& request) const override {
        PrintOptions narrowed = options_;
        narrowed.width = request.width;
        Printer(request.insertion, narrowed).insert(request);
    }
    void print_afresh(const Ref& tree, Sink sink) const override {
        Printer(sink, options_).root(tree);
    }

    PrintOptions options_;
};

} // namespace quote::ocaml::detail
