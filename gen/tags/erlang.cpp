// The first tokens of a form say what it defines. Reading those needs no macros, so it serves for
// every branch of an -ifdef and when an include is missing. Only what a macro defines needs more.
#include "quote/erlang.hpp"

#include <algorithm>

#include "gen/lines.hpp"
#include "gen/tags/tags.hpp"

namespace quote::gen::tags {
namespace {

namespace erl = quote::erlang;

/// Empty unless an attribute of this name defines something.
std::string_view kind_defined_by(std::string_view attribute) {
    if (attribute == "define") return "macro";
    if (attribute == "record") return "record";
    return attribute == "type" || attribute == "opaque" || attribute == "nominal" ? "type" : "";
}

/// The name of what a form defines, and its kind; or null.
std::pair<const erl::Lexeme*, std::string_view> head_of(std::span<const erl::Lexeme> form) {
    if (form.size() < 5) return {};
    const auto is = [&](std::size_t at, std::string_view symbol) {
        return at < form.size() && form[at].spelling == symbol;
    };
    if (form.front().is_atom && is(1, "(")) return {&form.front(), "function"};
    const std::string_view kind = is(0, "-") ? kind_defined_by(form[1].value.text()) : "";
    std::size_t at = is(2, "(") ? 3 : 2;
    if (is(at, "#")) ++at;
    const bool lacks_parameters = kind == "type" && !is(at + 1, "(");
    if (kind.empty() || !form[at].value || lacks_parameters) return {};
    return {&form[at], kind};
}

/// The preprocessor reports a bad token, unless an -ifdef hides it.
std::vector<Tag> written_tags(const Source& source, erl::Version version) {
    std::vector<Tag> tags;
    erl::scan_forms(source, version, [&](std::span<const erl::Lexeme> form) {
        if (const auto [name, kind] = head_of(form); name != nullptr) {
            tags.push_back(
                {std::string(name->value.chars()), kind, locate(source, name->spelling)});
        }
    });
    return tags;
}

/// The kind is empty when the form defines nothing.
Tag tag_of(const Ref& form) {
    Tag tag{{}, {}, form.location()};
    const auto name = "name"_h = tag.name;
    if (erl::form<"$name$($list:_$) when $list:_$ -> $list:_$; $list:_$.">.match(form, name)) {
        tag.kind = "function";
    } else if (erl::form<"-record($name$, {$list:_$}).">.match(form, name) ||
               erl::form<"-record #$name${$list:_$}.">.match(form, name)) {
        tag.kind = "record";
    } else if (erl::form<"-type $name$($list:_$) :: $_$.">.match(form, name) ||
               erl::form<"-opaque $name$($list:_$) :: $_$.">.match(form, name) ||
               erl::form<"-nominal $name$($list:_$) :: $_$.">.match(form, name)) {
        tag.kind = "type";
    }
    return tag;
}

std::uint32_t start_of(const Tag& tag) { return tag.where.begin; }

/// Editors count the bytes of a Latin-1 file, and not those of its copy in UTF-8.
void move_to_latin1(std::vector<Tag>& tags, const Source& original) {
    std::size_t passed = 0;
    std::size_t begin = original.start();
    for (Tag& tag : tags) {
        begin += count_code_points(tag.where.source.text().substr(passed, start_of(tag) - passed));
        passed = start_of(tag);
        tag.where = {original, begin, begin + count_code_points(tag.where.text())};
    }
}

} // namespace

std::vector<Tag> erlang_tags(const Source& source, const erl::PreprocessOptions& options,
                             FunctionRef<void(const Error&)> report) {
    const Source text = erl::decoded(source);
    std::vector<Tag> tags = written_tags(text, options.version);
    std::vector<Tag> expanded;
    const auto is_here = [&](const Location& where) { return where.file() == text.name(); };
    erl::preprocess(source, options, [&](const erl::ModuleEntry& entry) {
        if (entry.is_syntax_error && is_here(entry.fault->location())) report(*entry.fault);
        if (entry.type != erl::ModuleEntry::Type::form || !is_here(entry.form.location())) return;
        const Span span = entry.form.span();
        const auto next = std::ranges::lower_bound(tags, span.begin, {}, start_of);
        if (next != tags.end() && start_of(*next) < span.end) return;
        if (Tag tag = tag_of(entry.form); !tag.kind.empty()) expanded.push_back(std::move(tag));
    });
    tags.insert(tags.end(), expanded.begin(), expanded.end());
    std::ranges::stable_sort(tags, {}, start_of);
    if (text != source) move_to_latin1(tags, source);
    return tags;
}

} // namespace quote::gen::tags
