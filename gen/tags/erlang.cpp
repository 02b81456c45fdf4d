// The first tokens of a form say what it defines. Reading those needs no macros, so it serves for
// every branch of an -ifdef and when an include is missing. Only what a macro defines needs more.
#include "quote/erlang.hpp"

#include <algorithm>

#include "gen/tags/tags.hpp"
#include "quote/detail/erlang/lexer/lexer.hpp"

namespace quote::gen::tags {
namespace {

using detail::operator""_t;

namespace erl = quote::erlang;

/// Empty unless an attribute of this name defines something.
std::string_view kind_defined_by(std::string_view attribute) {
    if (attribute == "define") return "macro";
    if (attribute == "record") return "record";
    return attribute == "type" || attribute == "opaque" || attribute == "nominal" ? "type" : "";
}

/// The name of what a form defines, and its kind; or null.
std::pair<const detail::Token*, std::string_view> head_of(std::span<const detail::Token> form) {
    if (form.size() < 5) return {};
    if (form[0].kind == "an atom"_t && form[1].kind == "("_t) return {form.data(), "function"};
    const std::string_view kind =
        form[0].kind == "-"_t ? kind_defined_by(form[1].value.chars()) : "";
    std::size_t at = form[2].kind == "("_t ? 3 : 2;
    if (form[at].kind == "#"_t) ++at;
    const bool lacks_parameters =
        kind == "type" && form[std::min(at + 1, form.size() - 1)].kind != "("_t;
    if (kind.empty() || !form[at].value || lacks_parameters) return {};
    return {&form[at], kind};
}

std::vector<Tag> written_tags(const Source& source, erl::Version version) {
    std::vector<Tag> tags;
    erl::detail::Lexer lexer(Location(source), {version});
    lexer.reserve_maybe(false);
    for (detail::Tokens form;;) {
        try {
            if (!lexer.read_form(form)) return tags;
        } catch (const Error&) { // The preprocessor reports it, unless an -ifdef hides it.
        }
        if (const auto [name, kind] = head_of(form.tokens); name != nullptr) {
            tags.push_back(
                {std::string(name->value.chars()), kind, {source, name->begin, name->end}});
        }
    }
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
