// An input is a quotation tag, a line end and a template. Values for its holes may follow, each
// after a NUL. "revised " before the tag asks for that syntax.
// Whatever a splice lets through must print, and read back the same.
#include <vector>

#include "fuzz/fuzz.hpp"
#include "quote/erlang.hpp"
#include "quote/ocaml.hpp"
#include "script/revised/revised.hpp"

namespace quote::fuzz {
namespace {

Ref parse_plain(const QuotationTag& tag, const Source& text) {
    return tag.language().grammar.parse(Location(text), tag, Releases().of(tag.language()));
}

/// `text`, read by the first tag whose tree fits the hole; failing that, the text itself.
Ref tree_for(const Template& pattern, std::size_t slot, std::string_view text) {
    const Source source("<value>", std::string(text));
    for (const QuotationTag& tag : pattern.language().tags) {
        const auto tree = unless_refused([&] {
            Ref value = parse_plain(tag, source);
            admit(pattern.language(), pattern.position(slot), value);
            return value;
        });
        if (tree) return *tree;
    }
    return Ref::of_text(text);
}

Ref value_for(const Template& pattern, std::size_t slot, std::string_view text) {
    switch (value_of(pattern.holes()[slot].tag)) {
        case HoleValue::tree:
        case HoleValue::term: return tree_for(pattern, slot, text);
        case HoleValue::run: {
            const std::size_t count = text.size() % 3;
            return copy_run(std::vector<Ref>(count, tree_for(pattern, slot, text)));
        }
        case HoleValue::character: return Ref::of_number(decode_utf8(text).value);
        case HoleValue::flag: return Ref::of_flag(text.size() % 2 == 1);
        case HoleValue::path:
        case HoleValue::text:
        case HoleValue::integer:
        case HoleValue::real:
        case HoleValue::comment: break;
    }
    return Ref::of_text(text);
}

/// What a hole takes when the input has no value left for it.
std::string_view plain_value(const Language& language, HoleId tag) {
    if (value_of(tag) == HoleValue::integer) return "-1";
    if (value_of(tag) == HoleValue::real) return "-1.5";
    const std::string_view name = name_of(language.hole_tags, tag);
    return name == "uid" || name == "var" ? "X" : "x";
}

std::string_view take_until(char end, std::string_view& text) {
    const std::string_view first = text.substr(0, text.find(end));
    text.remove_prefix(std::min(first.size() + 1, text.size()));
    return first;
}

Ref fill_and_match(std::string_view tag, bool is_revised, std::string_view rest) {
    const Source text("<template>", std::string(take_until('\0', rest)));
    const Language& language = is_revised ? ocaml::language() : find_tag(tag).language();
    const Grammar& grammar = is_revised ? ocaml::revised_grammar() : language.grammar;
    const Template pattern(language, grammar, tag, Location(text));
    std::vector<Ref> slots;
    for (const HoleSite& hole : pattern.holes()) {
        const std::string_view value =
            rest.empty() ? plain_value(pattern.language(), hole.tag) : take_until('\0', rest);
        slots.push_back(value_for(pattern, slots.size(), value));
    }
    Ref tree = pattern.fill(slots);
    std::vector<Ref> bound(slots.size());
    unless_refused([&] { return pattern.match(tree, bound); });
    return tree;
}

void require_printable(const QuotationTag& tag, const Ref& tree, std::size_t width) {
    const Language& language = tag.language();
    PrintSettings settings{.release = language.releases.back().number, .width = width};
    const auto print = [&](const Ref& same) {
        return collect([&](Sink sink) { language.print(same, sink, settings); });
    };
    // A tree has no release, and the newest refuses some that the oldest takes, such as `-doc 1.`
    if (!unless_refused([&] { return print(tree); })) {
        settings.release = language.releases.front().number;
    }
    require_round_trip(tree, print, [&](const Source& text) {
        return language.grammar.parse(Location(text), tag, settings.release);
    });
}

/// Items to put a run in, for the tags whose runs are not code on their own.
std::vector<const Template*> items_around(std::string_view tag) {
    using ocaml::str_item;
    if (tag == "argument") return {&str_item<"let _ = f $list:run$">.parsed()};
    if (tag == "parameter") return {&str_item<"let f $list:run$ = 0">.parsed()};
    if (tag == "arrow_argument") return {&str_item<"type t = $list:run$ -> r">.parsed()};
    if (tag == "erl.signature") return {&erlang::form<"-spec f $list:run$.">.parsed()};
    if (tag == "constructor") {
        return {&str_item<"type t = $list:run$">.parsed(),
                &str_item<"type t = [ $list:run$ ]">.parsed()};
    }
    if (tag == "field") {
        return {&str_item<"type t = { $list:run$ }">.parsed(),
                &str_item<"type t = < $list:run$ >">.parsed()};
    }
    return {};
}

} // namespace

void fuzz(const Source& input) {
    std::string_view rest = input.text();
    const bool is_revised = rest.starts_with("revised ");
    if (is_revised) take_until(' ', rest);
    const std::string_view tag = take_until('\n', rest);
    const auto tree = unless_refused([&] { return fill_and_match(tag, is_revised, rest); });
    if (!tree) return;
    const std::vector<const Template*> items = items_around(tag);
    if (items.empty()) require_printable(find_tag(tag), *tree, width_for(input));
    for (const Template* item : items) {
        if (const auto filled = unless_refused([&] { return item->fill({&*tree, 1}); })) {
            require_printable(item->tag(), *filled, width_for(input));
        }
    }
}

} // namespace quote::fuzz
