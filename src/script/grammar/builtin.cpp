#include "script/grammar/builtin.hpp"

#include "quote/detail/ocaml/precedence.hpp"

namespace quote::script::gram {
namespace {

namespace level = ocaml::detail::level;

constexpr bool groups_right = true;

constexpr BuiltinLevel expr_levels[] = {
    {";", level::sequence, groups_right},
    {"top", level::assignment, groups_right},
    {",", level::comma},
    {":=", level::assignment, groups_right},
    {"||", level::disjunction, groups_right},
    {"&&", level::conjunction, groups_right},
    {"<", level::comparison},
    {"^", level::concatenation, groups_right},
    {"::", level::cons, groups_right},
    {"+", level::sum},
    {"*", level::product},
    {"**", level::power, groups_right},
    {"unary minus", level::negation},
    {"apply", level::application},
    {"label", level::application},
    {"~-", level::atom},
    {".", level::atom},
    {"simple", level::atom},
};

constexpr BuiltinLevel patt_levels[] = {
    {"as", level::alias},       {"|", level::alternative},
    {",", level::comma},        {"::", level::cons, groups_right},
    {"..", level::application}, {"apply", level::application},
    {"simple", level::atom},
};

constexpr BuiltinLevel ctyp_levels[] = {
    {"alias", level::alias},  {"arrow", level::arrow, groups_right},
    {"star", level::product}, {"apply", level::application},
    {"simple", level::atom},
};

constexpr BuiltinLevel item_levels[] = {{"top", level::none}};

} // namespace

Builtin builtin_for(std::string_view tag) {
    constexpr auto below = [](level::Level strength) {
        return static_cast<std::uint8_t>(strength - 1);
    };
    if (tag == "expr")
        return {tag, expr_levels, below(level::assignment), below(level::application)};
    if (tag == "patt") return {tag, patt_levels, level::alias, below(level::application)};
    if (tag == "ctyp") return {tag, ctyp_levels, level::arrow, below(level::product)};
    if (tag == "str_item" || tag == "sig_item") return {tag, item_levels};
    return {tag};
}

} // namespace quote::script::gram
