// What the printer needs to know of Erlang to keep a file's own text.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "quote/detail/erlang/lexer/lexer.hpp"
#include "quote/detail/erlang/print/form.hpp"
#include "quote/detail/erlang/print/lines.hpp"

namespace quote::erlang::detail::printing {

inline reuse::Place packed(Place place) {
    return static_cast<reuse::Place>(static_cast<unsigned>(place.level) << 16 |
                                     static_cast<unsigned>(place.role) << 8 |
                                     static_cast<unsigned>(place.is_followed));
}

inline Place unpacked(reuse::Place place) {
    const auto bits = static_cast<unsigned>(place);
    return {.level = static_cast<Level>(bits >> 16),
            .is_followed = (bits & 1) != 0,
            .role = static_cast<Role>(bits >> 8 & 0xFF)};
}

/// For a parent that would merge this child into its own syntax, and so lose the child's text.
inline bool Printer::is_kept(const Ref& child, Place place) {
    return keeper_ != nullptr && keeper_->can_keep(child, packed(place));
}

/// Leaves a gap for the node's own text, if that will do here.
inline bool Printer::keep(const Ref& node, Place place) {
    if (!keeper_->can_keep(node, packed(place))) return false;
    if (follows_lines_) {
        // No directive can take back the lines of text that comes too late, or twice.
        const Location text = node.location();
        const auto first = static_cast<std::int64_t>(text.line());
        const auto last = static_cast<std::int64_t>(text.source.line(text.end));
        const bool is_on_time = text.source.data() == window_.source && first >= line_ &&
                                window_.begin <= text.begin && text.end <= window_.end;
        if (is_on_time) line_ = last;
        if (!is_on_time && first != last) return false;
    }
    keeper_->keep(out_);
    if (node.holds_comments()) comments_.excuse();
    return true;
}

inline void Printer::insert(const reuse::Request& request) {
    keeper_ = &request.keeper;
    out_.insert_into(request.insertion);
    const Ref& node = request.node;
    if (!request.place) return print_whole(node);
    here_.place = unpacked(*request.place);
    const bool is_form = holds<Form>(node);
    follows_lines_ = options_.line_directives && !is_form;
    window_ = request.replaced;
    open(Breaks::together, here_.place.role == Role::only_clause ? indent : 0);
    comments_before(node);
    if (options_.line_directives && is_form) direct(node);
    if (!request.lead.empty()) {
        text(request.lead);
        text(" ");
    }
    node.is_text() ? name(node) : print(node);
    if (is_form) follows_lines_ = false;
    comments_after(node);
    request.insertion.line_ends_after = waiting_.empty() ? 0 : 1;
    if (!waiting_.empty()) flush_comments();
    close();
    out_.finish();
}

class Spelling final : public reuse::Spelling {
public:
    explicit Spelling(const PrintOptions& options)
        : reuse::Spelling(erlang::language(), {.release = options.version.otp,
                                               .width = options.width,
                                               .line_directives = options.line_directives,
                                               .reformat = options.reformat}),
          options_(options) {}

private:
    using Original = reuse::Original;
    using Written = reuse::Written;

    Ref parse(const Source& source, const QuotationTag& tag, int release) const override {
        return erlang::parse(tag.name, Location(source), {.version = {release}});
    }
    reuse::Lex lexer() const override {
        return [](const Location& text, int release) {
            return Lexer(text, {.version = {release}}).read_all();
        };
    }

    std::vector<reuse::Renumbering> renumberings(const Original& file) const override {
        std::vector<reuse::Renumbering> found;
        for (const Ref& form : file.items().elements()) {
            if (!is_erlang_node(form) || !is_plain_file_attribute(form)) continue;
            const auto [name, line] = file_and_line_of(form);
            found.push_back({form.location().line() + 1, name, static_cast<std::size_t>(line) + 1});
        }
        return found;
    }
    bool has_terminators() const override { return true; }

    /// What a sigil stands for has no text of its own.
    bool is_merged(const Written& node, const Original& file) const override {
        const Written* parent = Original::parent_of(node);
        return parent != nullptr && is_any<Binary, TypedSegment, BitType>(*parent->node) &&
               file.text(reuse::range_of(*parent->node)).starts_with('~');
    }
    bool is_spelled_alike(reuse::Pair /*pair*/) const override { return true; }

    /// Only in a `-spec` does the type of a function go without `fun`.
    bool suits(const Written& node, const Original& file, reuse::Place place) const override {
        const Role role = unpacked(place).role;
        return !is_any<FunType>(*node.node) ||
               file.text(reuse::range_of(*node.node)).starts_with('(') ==
                   (role == Role::signature || role == Role::bounded_signature);
    }

    /// A feature decides how the forms after it are read.
    std::string_view stand_in(const Ref& form, SortId /*sort*/) const override {
        return attribute_name(form) == "feature" ? "" : "-a(b)";
    }
    bool is_open_ended(std::string_view /*text*/) const override { return false; }
    const QuotationTag* unit_tag(const Ref& /*node*/) const override { return nullptr; }
    /// Parentheses that are put around a macro become a node.
    bool prints_exactly() const override { return false; }
    const QuotationTag* tag_at(reuse::Place /*place*/) const override { return nullptr; }

    reuse::Place place_of(reuse::Pair parent, const Ref& child, FieldInfo /*field*/,
                          reuse::Place whole) const override {
        return packed(place_in(parent.node, child, unpacked(whole)));
    }
    reuse::Place place_of_item(SortId /*sort*/) const override { return packed({}); }
    reuse::Place enclosed(reuse::Place /*place*/) const override { return packed({}); }
    bool needs_parentheses(const Ref& node, reuse::Place place) const override {
        return printing::needs_parentheses(node, unpacked(place));
    }
    bool groups(std::string_view opener, std::string_view closer) const override {
        return opener == "(" && closer == ")";
    }

    std::optional<reuse::Punctuation> punctuation(const Ref& parent,
                                                  FieldInfo field) const override {
        using Marks = reuse::Punctuation;
        const auto sort = static_cast<Sort>(field.sort);
        if (sort == Sort::form) return Marks{.stacks = true};
        if (in(Sort::clause, Sort::fun_clause, Sort::catch_clause, Sort::signature).has(sort)) {
            return Marks{.separator = ";", .stacks = true};
        }
        if (sort == Sort::bit_type || is_any<Zip, Adjacent>(parent)) return std::nullopt;
        if (is_any<AnyOf>(parent)) return Marks{.separator = ";"};
        if (is_any<Union>(parent)) return Marks{.separator = "|", .leads = true};
        return Marks{.separator = ",",
                     .may_vanish = sort == Sort::field ||
                                   is_any<Call, Tuple, ListExpr, FunctionClause>(parent)};
    }
    bool needs_separator(const Ref& /*item*/) const override { return false; }

    bool is_name(SortId sort) const override {
        return in(Sort::atom, Sort::label, Sort::record_name).has(static_cast<Sort>(sort));
    }

    bool joins(char last, char next) const override {
        const auto is_name_byte = [](char c) { return is_word(c) || c == '@' || (c & 0x80) != 0; };
        constexpr std::string_view signs = "+-*/<>=|:!?";
        if (last == '"') return next == '"' || is_name_byte(next);
        return is_name_byte(last) ? is_name_byte(next)
                                  : is_among(last, signs) && is_among(next, signs) && next != '?';
    }
    bool is_line_comment(std::string_view /*comment*/) const override { return true; }

    std::string directive(std::string_view file, std::size_t line) const override {
        return file_attribute(file, line);
    }
    bool directs_inside_items() const override { return false; }

    void lay_out(const reuse::Request& request) const override {
        PrintOptions narrowed = options_;
        narrowed.width = request.width;
        Printer(request.insertion, narrowed).insert(request);
    }
    void print_afresh(const Ref& tree, Sink sink) const override {
        Printer(sink, options_).print_whole(tree);
    }

    PrintOptions options_;
};

} // namespace quote::erlang::detail::printing
