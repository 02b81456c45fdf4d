#include "script/trees/scan.hpp"

#include <algorithm>
#include <array>

#include "quote/core/error.hpp"
#include "quote/core/stack.hpp"
#include "script/trees/languages.hpp"
#include "script/trees/scan_rules.hpp"

namespace quote::script {
namespace {

using written::Matched;

/// Camlp4's tags that only say what the position says already.
constexpr std::array<std::string_view, 20> redundant_tags{
    "exp",         "pat", "typ",  "stri", "sigi",    "mexp",        "mtyp",       "cexp",
    "cdcl",        "cst", "csg",  "ctyp", "binding", "rec_binding", "match_case", "module_binding",
    "with_constr", "bi",  "expr", "patt"};

struct QuotationReader : written::Quoted {
    WrittenQuotation found{};
    Location opening{};
    HoleTags hole_tags{};

    HoleSite site_of(std::string_view hole) const {
        HoleSite site = read_hole_tag(text, begin_of(hole), hole_tags);
        const std::string_view name = text.substr(site.begin + 1, site.body - site.begin - 2);
        if (site.tag == unknown_tag && std::ranges::count(redundant_tags, name) != 0) {
            site.tag = untagged;
        }
        site.end = end_of(hole);
        return site;
    }

    void on(Matched<written::tag> name) { found.tag = location_of(name); }
    void on(Matched<written::label> name) { found.label = location_of(name); }
    void on(Matched<written::hole> hole) { found.holes.push_back(site_of(hole)); }

    void on(Matched<written::opening> all) {
        opening = location_of(all);
        if (stack_is_low()) throw Error(opening, too_deep);
        find_tag(found.tag.text(), found.tag);
        const Language& language = language_of_tag(found.tag.text());
        step = language.grammar.step;
        hole_tags = language.hole_tags;
    }

    void on(Matched<written::unclosed_hole> dollar) const {
        throw Error({*source, begin_of(dollar), site_of(dollar).body},
                    "this hole has no closing $; a literal dollar is written $$");
    }
};

} // namespace

WrittenQuotation scan_quotation(const Source& source, std::size_t at) {
    QuotationReader reader{{{{source.text(), &source}}}};
    const std::size_t end = at + written::scan<written::quotation>(reader.text.substr(at), reader);
    if (!reader.opening) {
        throw Error({source, at, at + 2}, "a quotation starts with <:tag< or <:tag@loc<");
    }
    if (end == at) throw Error(reader.opening, "this quotation has no closing >>");
    reader.found.whole = {source, at, end};
    reader.found.text = {source, reader.opening.end, end - 2};
    return std::move(reader.found);
}

std::size_t quotation_end(const Source& source, std::size_t at) {
    return scan_quotation(source, at).whole.end;
}

} // namespace quote::script
