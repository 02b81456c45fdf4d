#include "script/trees/scan.hpp"

#include <algorithm>
#include <array>

#include "quote/core/error.hpp"
#include "quote/core/stack.hpp"
#include "quote/ocaml/lexical.hpp"
#include "script/trees/languages.hpp"

namespace quote::script {
namespace {

namespace lexical = ocaml::lexical;

/// Camlp4's tags that only say what the position says already.
constexpr std::array<std::string_view, 20> redundant_tags{
    "exp",         "pat", "typ",  "stri", "sigi",    "mexp",        "mtyp",       "cexp",
    "cdcl",        "cst", "csg",  "ctyp", "binding", "rec_binding", "match_case", "module_binding",
    "with_constr", "bi",  "expr", "patt"};

std::size_t tag_end(std::string_view text, std::size_t at) {
    return lexical::skip_while(text, at + 2, [](char c) { return is_word(c) || c == '.'; });
}

/// Just past the `<:tag@label<` at `at`, or zero if there is none.
std::size_t opener_end(std::string_view text, std::size_t at) {
    if (text.substr(at, 2) != "<:" || !is_lower(byte_at(text, at + 2))) return 0;
    std::size_t end = tag_end(text, at);
    if (byte_at(text, end) == '@') end = lexical::skip_while(text, end + 1, lexical::is_name_char);
    return byte_at(text, end) == '<' ? end + 1 : 0;
}

/// A hole holds OCaml, whose strings, comments and quotations may hide a dollar.
HoleSite scan_hole(const Source& source, std::size_t begin, HoleTags tags) {
    const std::string_view text = source.text();
    HoleSite site = read_hole_tag(text, begin, tags);
    if (site.tag == unknown_tag &&
        std::ranges::count(redundant_tags, text.substr(begin + 1, site.body - begin - 2)) != 0) {
        site.tag = untagged;
    }
    for (std::size_t at = site.body; at < text.size();) {
        if (text[at] == '$') {
            site.end = at + 1;
            return site;
        }
        if (opener_end(text, at) != 0) {
            at = quotation_end(source, at);
        } else if (text.substr(at, 2) == "(*") {
            at = lexical::comment_end(text, at);
        } else {
            at = lexical::unit_end(text, at);
        }
    }
    throw Error({source, begin, site.body},
                "this hole has no closing $; a literal dollar is written $$");
}

} // namespace

WrittenQuotation scan_quotation(const Source& source, std::size_t begin) {
    const std::string_view text = source.text();
    const std::size_t body = std::max(opener_end(text, begin), begin + 2);
    const Location opener(source, begin, body);
    if (stack_is_low()) throw Error(opener, too_deep);
    if (body == begin + 2) throw Error(opener, "a quotation starts with <:tag< or <:tag@loc<");

    WrittenQuotation result;
    result.tag = {source, begin + 2, tag_end(text, begin)};
    if (text[result.tag.end] == '@') result.label = {source, result.tag.end + 1, body - 1};
    find_tag(result.tag.text(), result.tag);
    const Language& language = language_of_tag(result.tag.text());
    std::size_t depth = 0;
    for (std::size_t at = body; at < text.size();) {
        if (opens_hole(text, at)) {
            at = result.holes.emplace_back(scan_hole(source, at, language.hole_tags)).end;
            continue;
        }
        const Step next = language.step(text, at);
        if (next.bracket == Step::opens) ++depth;
        if (next.bracket == Step::closes && depth-- == 0) {
            result.whole = {source, begin, next.end};
            result.text = {source, body, at};
            return result;
        }
        at = next.end;
    }
    throw Error(opener, "this quotation has no closing >>");
}

std::size_t quotation_end(const Source& source, std::size_t at) {
    return scan_quotation(source, at).whole.end;
}

} // namespace quote::script
