#include "script/trees/reading.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "quote/core/text.hpp"
#include "script/trees/languages.hpp"

namespace quote::script {
namespace {

/// The words and marks of a quotation that no bracket encloses. A bracket is its opener, and a hole
/// is a dollar and its tag.
class Outermost {
public:
    explicit Outermost(const WrittenQuotation& written)
        : language_(language_of_tag(written.tag.text())) {
        const std::string_view text = written.text.source.text().substr(0, written.text.end);
        auto hole = written.holes.begin();
        for (std::size_t at = written.text.begin; at < text.size();) {
            if (hole != written.holes.end() && hole->begin <= at) {
                if (value_of(hole->tag) != HoleValue::comment) {
                    add(formatted("${}", name_of(language_.hole_tags, hole->tag)));
                }
                at = hole++->end;
            } else {
                const std::size_t end = language_.grammar.step(text, at).end;
                add(trim(text.substr(at, end - at)));
                at = end;
            }
        }
    }

    bool is_empty() const { return marks_.empty(); }
    bool is_only(std::string_view mark) const { return marks_.size() == 1 && starts(mark); }
    bool starts(std::string_view mark) const { return !is_empty() && marks_.front() == mark; }
    bool is_second(std::string_view mark) const { return marks_.size() > 1 && marks_[1] == mark; }
    bool has(std::string_view mark) const { return std::ranges::count(marks_, mark) != 0; }
    /// Also as the start of an operator, as in `a=-1`.
    bool has(char sign) const {
        return std::ranges::any_of(marks_,
                                   [&](const std::string& mark) { return mark.front() == sign; });
    }
    bool starts_with_capital() const {
        return starts("$uid") || (!is_empty() && marks_[0][0] >= 'A' && marks_[0][0] <= 'Z');
    }
    /// `~a` or `?a`, and not `~-a`.
    bool starts_with_label() const { return starts("~") || starts("?"); }
    /// `~a ~b`, and not the tuple `~a, ~b`.
    bool lists_labels() const { return starts_with_label() && !has(','); }
    /// The first character of what follows the first mark, even inside a bracket.
    char after_first() const { return after_first_; }
    /// `$a$ and $b$`
    bool only_joins_holes() const {
        return std::ranges::all_of(
            marks_, [](const std::string& mark) { return mark == "$" || mark == "and"; });
    }
    /// Whether `'a.` follows the first colon.
    bool has_quantifier() const {
        auto mark = std::ranges::find(marks_, ":");
        if (mark == marks_.end()) return false;
        const auto first = ++mark;
        const auto is_variable = [](auto at) {
            return at->front() == '\'' || at[-1] == "'" || *at == "$list";
        };
        while (mark != marks_.end() && is_variable(mark)) ++mark;
        return mark != first && mark != marks_.end() && *mark == ".";
    }

private:
    void add(std::string_view unit) {
        if (unit.empty() || unit.starts_with(language_.comment_opener)) return;
        if (!is_empty() && after_first_ == '\0') after_first_ = unit.front();
        if (brackets_ == 0 && angles_ == 0) marks_.emplace_back(unit);
        if (unit.size() == 1 && is_among(unit.front(), "([{")) ++brackets_;
        if (unit.size() == 1 && is_among(unit.front(), ")]}")) --brackets_;
        if (brackets_ != 0 || &language_ != &default_language()) return;
        // Those of an object's type.
        if (unit.front() == '<') ++angles_;
        if (unit.back() == '>' && unit != "->") --angles_;
    }

    const Language& language_;
    std::vector<std::string> marks_;
    char after_first_ = '\0';
    int brackets_ = 0;
    int angles_ = 0;
};

bool holds_constructors(const Outermost& text) {
    return text.is_empty() || text.is_only("$list") || text.starts("`") || text.has('|') ||
           text.has("of") ||
           (text.starts_with_capital() && (!text.has('.') || text.is_second(":")));
}

std::string_view type_reading(const Outermost& text) {
    if (text.has('=') || text.has("and") || text.has("constraint")) return "type_decl";
    if (text.starts("{") || text.starts("..")) return "type_body";
    if (holds_constructors(text)) return "constructor";
    if (text.starts("mutable") || text.starts("$mutable") || text.has(';')) return "field";
    // `f : a -> b` is read as a type with a label; see fields.hpp.
    return text.has(':') && (!text.has("->") || text.has_quantifier()) ? "field" : "ctyp";
}

std::string_view revised_type_reading(const Outermost& text) {
    if (text.has('=') || text.has("constraint")) return "type_decl";
    if (text.starts("{") || text.starts("..")) return "type_body";
    if (text.starts("[") && !is_among(text.after_first(), "=<>")) return "type_body";
    if (holds_constructors(text)) return "constructor";
    if (text.has("and") && text.only_joins_holes()) return "type_decl";
    if (text.has("and") || text.has(',') || (text.starts_with_label() && !text.has("->"))) {
        return "arrow_argument";
    }
    return text.after_first() == ':' || text.has(';') ? "field" : "ctyp";
}

} // namespace

std::string_view reading_of(const WrittenQuotation& written, OcamlSyntax syntax) {
    const std::string_view tag = written.tag.text();
    const std::string_view inside = trim(written.text.text());
    // Camlp4's Nil is a run of none.
    if ((tag == "expr" || tag == "patt") && inside.empty()) return "argument";
    if (tag == "expr" && is_among(inside.front(), "~?") && Outermost(written).lists_labels()) {
        return "argument";
    }
    if (tag != "ctyp" && tag != "patt" && tag != "erl.expr") return tag;
    const Outermost text(written);
    if (tag == "ctyp") {
        return syntax == OcamlSyntax::Revised ? revised_type_reading(text) : type_reading(text);
    }
    if (tag == "patt" && text.lists_labels()) return "parameter";
    if (tag == "patt")
        return text.has('=') || text.has(';') || text.is_only("$list") ? "patt_field" : tag;
    return text.is_empty() || text.has(',') || text.is_only("$list") ? "erl.exprs" : tag;
}

} // namespace quote::script
