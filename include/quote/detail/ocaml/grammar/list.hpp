// Runs of declarations, cases and fields, with their comments and holes.
#pragma once

#include "quote/detail/ocaml/grammar/attribute.hpp"

namespace quote::ocaml::detail::grammar {

/// A hole that stands for whole declarations, with the attributes written on it.
template <class AttributesRule>
bool read_group_hole(Parser& parser) {
    const std::uint32_t begin = parser.offset();
    if (!accept<tree_hole>(parser)) return false;
    expect<AttributesRule>(parser);
    parser.top() ? parser.reduce<AttributedHole>(begin) : void(parser.pop());
    return true;
}

template <FixedString... not_before>
bool hole_stands_alone(const Parser& parser) {
    return is_tree_hole(parser.peek()) && !is_one_of<not_before...>(parser.peek(1));
}

template <FixedString... followers>
bool hole_stands_before(const Parser& parser) {
    return is_tree_hole(parser.peek()) && is_one_of<followers...>(parser.peek(1));
}

template <class AttributesRule, bool (*stands_alone)(const Parser&)>
struct group_hole
    : sequence<when<stands_alone>, call<read_group_hole<AttributesRule>, "a hole", AnyValue>> {};

/// Any number, with a separator that may follow the last too.
template <class Item, class Separator = token<";">>
struct terminated : many<Item> {
    static bool match(Parser& parser) {
        const std::size_t base = parser.height();
        bool any = false;
        do {
            parser.push_comments();
            if (!accept<Item>(parser)) break;
            any = true;
            parser.push_comments();
        } while (accept<Separator>(parser));
        parser.reduce_run(base);
        if (!any) parser.top() = Ref();
        return true;
    }
};

template <FixedString... spellings>
bool follows(const Parser& parser) {
    return is_one_of<spellings...>(parser.previous());
}

/// The `..` or `_` that says that a `terminated` list has more.
template <FixedString spelling>
struct open_end
    : one_of<terminal<"$..:">, sequence<when<follows<";", "<">>, flag<spelling>>, nothing> {};

/// Each `and` that follows a first Declaration, which is on the stack at `base`.
template <class Declaration>
void read_more_declarations(Parser& parser, std::size_t base) {
    while (accept<sequence<ahead<"and">, comments, token<"and">, comments>>(parser)) {
        const Decoration decoration = read_decoration(parser, false);
        expect<Declaration>(parser);
        parser.top() = detail::add_attributes(parser.top(), decoration.attributes, Side::leading);
    }
    if (parser.peek() == "in"_t) parser.push_comments();
    parser.reduce_run(base);
}

/// `a and b and c`
template <class Declaration>
struct joined : some<Declaration> {
    static bool match(Parser& parser) {
        const std::size_t base = parser.height();
        if (!accept<Declaration>(parser)) return false;
        read_more_declarations<Declaration>(parser, base);
        return true;
    }
};

/// `| a | b`, where the first bar is optional. Comments after the last are left for what follows.
template <class Item>
struct barred : list<Item, comments, maybe<token<"|">, comments>, Item,
                     repeat<ahead<"|">, comments, token<"|">, comments, Item>> {};

} // namespace quote::ocaml::detail::grammar
