#include "script/types/tree_types.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "quote/core/text.hpp"
#include "quote/erlang/ast.hpp"
#include "quote/ocaml/holes.hpp"
#include "script/trees/languages.hpp"

namespace quote::script::types {
namespace {

/// The first tag of each reads all the others' texts too, so it fits those.
constexpr std::array<std::pair<std::string_view, std::string_view>, 3> families{{
    {"ctyp", "constructor field type_body type_decl"},
    {"patt", "patt_field"},
    {"erl.expr", "erl.exprs"},
}};

/// The last choice is that of a tree that has no tag.
constexpr std::size_t most_choices = 63;
constexpr Choices untagged_tree = Choices{1} << most_choices;

/// What a script may splice besides what the language itself converts.
struct Conversion {
    const Language& (*language)();
    SortId sort;
    std::string_view tags;

    template <class Sort>
    constexpr Conversion(Sort place, std::string_view taken)
        : language(Syntax<Sort>::language), sort(static_cast<SortId>(place)), tags(taken) {}
};

constexpr Conversion conversions[] = {
    {ocaml::Sort::rec_binding, "expr"}, {ocaml::Sort::patt_field, "patt"},
    {ocaml::Sort::type_decl, "ctyp"},   {ocaml::Sort::constructor_argument, "type_body"},
    {erlang::Sort::type, "erl.expr"},   {erlang::Sort::qualifier, "erl.guard"},
};

/// How the sorts of one language share their nodes.
class SortRelations {
public:
    explicit SortRelations(const Language& language) {
        holding_.fill(~std::uint64_t{0});
        for (const NodeInfo& node : language.nodes) {
            for (std::uint64_t rest = node.sorts; rest != 0; rest &= rest - 1) {
                const auto sort = static_cast<std::size_t>(std::countr_zero(rest));
                holding_[sort] &= node.sorts;
                meeting_[sort] |= node.sorts;
            }
        }
    }

    bool meet(SortId a, SortId b) const { return (meeting_[a] >> b & 1) != 0; }
    bool is_within(SortId narrow, SortId wide) const {
        return meet(narrow, wide) && (holding_[narrow] >> wide & 1) != 0;
    }
    bool are_nested(SortId a, SortId b) const { return is_within(a, b) || is_within(b, a); }

private:
    std::array<std::uint64_t, 64> holding_{};
    std::array<std::uint64_t, 64> meeting_{};
};

bool is_word(const Language& language, SortId sort) {
    return language.sorts[sort].form >= SortInfo::word;
}

/// `erl.expr` is `Erlang.expr` to scripts.
std::string shown_name(const QuotationTag& tag) {
    const std::size_t dot = tag.name.find('.');
    if (dot == std::string_view::npos) return std::string(tag.name);
    const std::string_view last = tag.name.substr(dot + 1);
    return formatted("{}.{}{}", module_of(tag.language()), last, last == "type" ? "_" : "");
}

} // namespace

void TreeTypes::add_choice(TypeDef& def) {
    std::vector<const TypeDef*>& all = store_.predefined.choices;
    if (all.size() == most_choices) store_.refuse("there are too many quotation tags");
    def.choice = Choices{1} << all.size();
    all.push_back(&def);
}

Choices TreeTypes::choices_of(std::string_view tags) const {
    Choices choices = 0;
    for (std::size_t at = 0; at < tags.size();) {
        const std::string_view name = tags.substr(at, tags.find(' ', at) - at);
        choices |= (name == "string" ? store_.predefined.string : of_tag(find_tag(name)))->choice;
        at += name.size() + 1;
    }
    return choices;
}

std::vector<TreeTypes::Defined> TreeTypes::define() {
    const auto new_def = [&](std::string_view name) {
        return store_.arena.keep(
            TypeDef{.name = store_.arena.text(name), .identity = store_.new_identity(nullptr)});
    };
    TypeDef* any = new_def("Tree.t");
    any->choice = untagged_tree;
    store_.predefined.any_tree = any;
    std::vector<Defined> all{{"any_tree", any, false}};
    for (const auto& [name, demand] :
         {std::pair("tree", Demand::OneOf), {"trees", Demand::Trees}, {"tag", Demand::Tag}}) {
        TypeDef* def = all.emplace_back(Defined{name, new_def(name), false}).def;
        def->parameters = store_.variables(1);
        def->demand = demand;
    }
    for (const Language* language : all_languages()) {
        const std::size_t first = tags_.size();
        for (const QuotationTag& tag : language->tags) {
            TypeDef* def = tags_.emplace_back(Tag{&tag, new_def(shown_name(tag))}).def;
            add_choice(*def);
            any->choice |= def->choice;
            std::string name(tag.name);
            std::ranges::replace(name, '.', '_');
            all.push_back({name, def, name == tag.name});
        }
        const SortRelations sorts(*language);
        for (const Tag& a : std::span(tags_).subspan(first)) {
            for (const Tag& b : std::span(tags_).subspan(first)) {
                if (sorts.are_nested(a.tag->root.sort, b.tag->root.sort))
                    a.def->fits |= b.def->choice;
            }
        }
    }
    for (const auto& [whole, parts] : families) {
        const Choices one = choices_of(whole);
        const Choices others = choices_of(parts);
        for (const Tag& tag : tags_) {
            if (tag.def->choice == one) tag.def->fits |= others;
            if ((tag.def->choice & others) != 0) tag.def->fits |= one;
        }
    }
    any->fits = any->choice;
    return all;
}

const TypeDef* TreeTypes::of_tag(const QuotationTag& tag) const {
    return std::ranges::find(tags_, &tag, &Tag::tag)->def;
}

/// What a hole binds is of the first tag that all such places hold, or else of the only tag that
/// has any of their nodes.
TreeTypes::Place TreeTypes::survey(const Language& language, SortId sort) const {
    const SortRelations sorts(language);
    const auto converts = [&](SortId from) {
        for (SortId to = 0; to < static_cast<SortId>(language.sorts.size()); ++to) {
            const bool is_part = !is_word(language, to) && sorts.is_within(to, sort);
            if ((to == sort || is_part) && language.converts(untagged, from, to)) return true;
        }
        return false;
    };
    Place place;
    Choices converted =
        is_word(language, sort) || converts(bare_text) ? store_.predefined.string->choice : 0;
    std::vector<const Tag*> narrower;
    std::vector<const Tag*> overlapping;
    for (const Tag& one : tags_) {
        const SortId own = one.tag->root.sort;
        if (&one.tag->language() != &language) continue;
        if (converts(own)) converted |= one.def->choice;
        if (is_word(language, sort) && is_word(language, own)) converted |= one.def->choice;
        if (is_word(language, sort)) continue;
        if (sorts.are_nested(own, sort)) place.taken |= one.def->choice;
        if (sorts.is_within(own, sort)) narrower.push_back(&one);
        if (sorts.meet(own, sort)) overlapping.push_back(&one);
    }
    if (place.taken == 0) {
        narrower = overlapping;
        for (const Tag* one : overlapping) place.taken |= one->def->choice;
    }
    const auto fits_first = [&](const Tag* one) {
        return (narrower.front()->def->fits & one->def->choice) != 0;
    };
    const bool has_tag = !narrower.empty() && std::ranges::all_of(narrower, fits_first);
    place.found = has_tag ? narrower.front()->def : store_.predefined.any_tree;
    for (const Conversion& conversion : conversions) {
        if (&conversion.language() == &language && conversion.sort == sort)
            place.taken |= choices_of(conversion.tags);
    }
    place.taken |= converted;
    if (place.taken == 0) place.taken = untagged_tree;
    return place;
}

const TreeTypes::Place& TreeTypes::place_of(const Language& language, SortId sort) {
    const auto [entry, is_new] = places_.try_emplace({&language, sort});
    if (is_new) entry->second = survey(language, sort);
    return entry->second;
}

/// A path with no dot is a string when the script runs.
Type* TreeTypes::ident_or_string() { return store_.one_of(choices_of("ident string")); }

Type* TreeTypes::matched_by(const QuotationTag& tag) {
    return is_word(tag.language(), tag.root.sort) ? ident_or_string() : store_.named(of_tag(tag));
}

Type* TreeTypes::taken_by(const Template& pattern, std::size_t slot) {
    const Predefined& known = store_.predefined;
    const Choices text = known.string->choice;
    const auto tree = [&] {
        return store_.one_of(place_of(pattern.language(), pattern.position(slot).sort).taken);
    };
    switch (value_of(pattern.holes()[slot].tag)) {
        case HoleValue::tree: return tree();
        case HoleValue::run: return store_.demanding(Demand::Elements, tree());
        case HoleValue::term: return store_.variable();
        case HoleValue::path: return ident_or_string();
        case HoleValue::text:
        case HoleValue::comment: return store_.named(known.string);
        case HoleValue::character:
            return store_.one_of(known.character->choice | known.integer->choice | text);
        case HoleValue::integer:
            return store_.one_of(known.integer->choice | known.int32->choice | known.int64->choice |
                                 known.nativeint->choice | text);
        case HoleValue::real: return store_.one_of(known.real->choice | text);
        case HoleValue::flag: return store_.named(known.boolean);
    }
    __builtin_unreachable();
}

Type* TreeTypes::element_bound(const QuotationTag& written, const Template& pattern,
                               std::size_t slot) {
    const Language& language = pattern.language();
    const SortId sort = pattern.position(slot).sort;
    const bool is_ocaml = &language == &ocaml::language();
    const auto is = [&](ocaml::Sort one) { return is_ocaml && sort == static_cast<SortId>(one); };
    if (is(ocaml::Sort::type_path)) return store_.named(of_tag(find_tag("ctyp")));
    const Place& place = place_of(language, sort);
    if (is_word(language, sort)) {
        const bool is_name = is_ocaml && sort >= static_cast<SortId>(ocaml::Sort::value_name);
        return is_name ? store_.named(store_.predefined.string) : store_.one_of(place.taken);
    }
    // Camlp4's `<:ctyp< $a$ | $b$ >>` binds more of its own type.
    const bool is_read_otherwise = &written != &pattern.tag() && sort == pattern.tag().root.sort;
    return store_.named(is_read_otherwise ? of_tag(written) : place.found);
}

Type* TreeTypes::number_type(const Template& pattern, std::size_t slot) {
    const Predefined& known = store_.predefined;
    const HoleSite& site = pattern.holes()[slot];
    if (!site.backquoted) return store_.named(known.string);
    if (value_of(site.tag) == HoleValue::real) return store_.named(known.real);
    const std::string_view name = name_of(pattern.language().hole_tags, site.tag);
    const auto found = std::ranges::find(known.choices, name, &TypeDef::name);
    return store_.named(found != known.choices.end() ? *found : known.integer);
}

Type* TreeTypes::bound_by(const QuotationTag& written, const Template& pattern, std::size_t slot) {
    const Predefined& known = store_.predefined;
    const HoleId tag = pattern.holes()[slot].tag;
    switch (value_of(tag)) {
        case HoleValue::tree: return element_bound(written, pattern, slot);
        case HoleValue::run: {
            Type* element = element_bound(written, pattern, slot);
            return tag == first_tag(HoleValue::run) ? store_.named(known.list, element) : element;
        }
        case HoleValue::character:
            return store_.named(&pattern.language() == &ocaml::language() ? known.character
                                                                          : known.integer);
        case HoleValue::integer:
        case HoleValue::real: return number_type(pattern, slot);
        case HoleValue::term:
        case HoleValue::path:
        case HoleValue::text:
        case HoleValue::comment:
        case HoleValue::flag: break;
    }
    return taken_by(pattern, slot);
}

} // namespace quote::script::types
