// Every way in which ErlyDTL's language differs from Django's. The compiler asks this table, and
// never which dialect it has.
#pragma once

#include <string_view>

namespace quote::dtl {

/// The defaults are Django's.
struct Dialect {
    /// A tag may span lines and must be closed. Blanks may stand around `=` and `:`, and an
    /// operator or a parenthesis needs none.
    bool has_free_layout = false;
    /// `<!--{{ a }}-->` is `{{ a }}`.
    bool hides_tags_in_comments = false;
    /// `\n`, `\r` and `\t` in strings.
    bool has_control_escapes = false;
    /// No name begins with an underscore. `True`, `None` and methods such as `.items` are there.
    bool has_python_names = true;
    bool repeats_blocks = false;
    /// A name that starts with "./" or "../" starts at the template, and not at its folders.
    bool has_relative_names = true;
    /// `include ... only` hides the data as well as what tags have bound.
    bool only_hides_data = true;
    /// `cycle` goes by the counter of its loop, and `cycle a,b` is a cycle of texts.
    bool has_old_cycles = false;
    /// Filters know nothing of escaping. It comes after the last one, literals included, unless
    /// `safe` is anywhere in the chain.
    bool escapes_last = false;
    bool counts_from_one = false;
    /// The module also lists its messages, default variables and constants.
    bool lists_its_contents = false;

    /// The built-in tags that it adds.
    std::string_view own_tags = "";
    /// The filters that it adds or defines anew, as `erlydtl_NAME` in its helpers: by whether they
    /// take no argument, one, or either. Those that take either also get the render options.
    std::string_view own_plain_filters = "";
    std::string_view own_filters_with_argument = "";
    std::string_view own_filters_with_options = "";
    /// The folder of Erlang functions that join the runtime's, or replace those of their names.
    /// They say what is true, what is equal, what holds keys, and how a value is shown.
    std::string_view helpers = "";
};

inline constexpr Dialect django{};

inline constexpr Dialect erlydtl{
    .has_free_layout = true,
    .hides_tags_in_comments = true,
    .has_control_escapes = true,
    .has_python_names = false,
    .repeats_blocks = true,
    .has_relative_names = false,
    .only_hides_data = false,
    .has_old_cycles = true,
    .escapes_last = true,
    .counts_from_one = true,
    .lists_its_contents = true,
    .own_tags = "call endregroup ssi",
    .own_plain_filters =
        "filesizeformat first fix_ampersands format_integer format_number intcomma iriencode last "
        "linebreaks linebreaksbr linenumbers pprint random_num random_range slugify unordered_list",
    .own_filters_with_argument =
        "add center default_if_none join ljust removetags rjust slice stringformat truncatechars "
        "truncatewords truncatewords_html wordwrap yesno",
    .own_filters_with_options = "date floatformat time timesince timeuntil",
    .helpers = "gen/dtl/erlydtl/",
};

} // namespace quote::dtl
