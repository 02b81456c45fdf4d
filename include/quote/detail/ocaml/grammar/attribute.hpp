// Attributes and extensions, and the keywords that they may follow.
#pragma once

#include <utility>

#include "quote/detail/ocaml/grammar/literal.hpp"
#include "quote/detail/ocaml/grammar/name.hpp"

namespace quote::ocaml::detail::grammar {

inline bool is_at_hole(const Input& input) { return input.token().value.is_hole(); }

inline bool is_at_keyword(const Input& input) {
    const std::string_view word = input.spelling();
    return lexical::keyword_kind(word) != 0 && word != "_" &&
           (input.token().level == 0 || word == "or");
}

struct attribute_word
    : named<"a name",
            sor<seq<not_at<when<is_at_hole>>, sor<lowercase, capitalized>>,
                seq<when<is_at_keyword>,
                    opt<before<"effect">, since<5, 4, "the keyword \"effect\" in a name">>,
                    computed<token_spelling>, any_token>>> {};
struct attribute_name : rule<AttributeName, "a name",
                             sor<seq<any_name, not_at<token<".">>>,
                                 concatenated<list_must<attribute_word, spelled<".">>>>> {};

template <class Node, FixedString opener>
struct bracketed_payload : if_must<token<opener>, to<&Node::name, attribute_name>,
                                   to<&Node::payload, payload>, token<"]">> {};

/// In `[@@deriving $list:names$]` the hole gives the elements of a tuple, and not items.
inline void list_derivers(Input& input) {
    const auto& it = fields_of<Attribute>(input.top());
    const auto* written = it.payload.as<ItemsPayload>();
    if (written == nullptr || !is_deriving(it)) return;
    const auto* item = written->items.as<Eval>();
    const auto* tuple = item != nullptr ? item->value.as<Tuple>() : nullptr;
    if (tuple == nullptr && !is_list_hole(written->items)) return;
    const auto retagged = [](const Ref& name) {
        if (!is_list_hole(name)) return name;
        return Hole::make(Hole(name).slot, static_cast<HoleId>(HoleTag::derivers), name.span());
    };
    const Span span = it.payload.span();
    const Ref names = map_run(tuple != nullptr ? tuple->elements.ref() : written->items, retagged);
    Eval all{.value = trust(make(span, Tuple{.elements = trust(names)}))};
    if (item != nullptr) all.attributes = item->attributes;
    input.top() = with(input.top(), &Attribute::payload,
                       with(it.payload, &ItemsPayload::items, make(span, std::move(all))));
}

template <FixedString opener>
struct attribute : sor<if_must<seq<token<opener>, list_hole>, token<"]">>,
                       seq<node<Attribute, bracketed_payload<Attribute, opener>>,
                           opt<lenient, act<list_derivers>>>> {};
template <FixedString opener>
struct some_attributes : seq<before<opener>, rule<Attributes, opener, plus<attribute<opener>>>> {};

template <class Node>
struct attributes : opt<to<&Node::attributes, some_attributes<"[@">>> {};
template <class Node>
struct item_attributes : opt<to<&Node::attributes, some_attributes<"[@@">>> {};

struct floating_attribute : node<FloatingAttribute, bracketed_payload<FloatingAttribute, "[@@@">> {
};

template <class Wrapper>
struct Postfixed : Wrapper {
    Ref finish(Input& /*input*/, Span span) const {
        return attributed<Wrapper>(this->inner, this->attributes, span);
    }
};
template <class Wrapper>
struct postfix_attributes
    : suffix<Postfixed<Wrapper>, &Wrapper::inner, to<&Wrapper::attributes, some_attributes<"[@">>> {
};

inline Ref quoted_name(const Input& input) {
    const std::string_view name = lexical::quoted_opening(input.spelling(), 0).extension;
    for (std::size_t at = 0; at < name.size(); ++at) {
        at = lexical::name_end(name, at, Version::of_number(input.dialect));
        if (at < name.size() && name[at] != '.') {
            input.fail(formatted("{} is not a name", quote::quoted(name)));
        }
    }
    return Ref::of_text(name);
}

/// `{%name|text|}`
template <class Node, class Contents>
struct quoted_payload
    : seq<at<Contents>, to<&Node::name, computed<quoted_name>>,
          to<&Node::payload, only<&ItemsPayload::items, only<&Eval::value, string_of<Contents>>>>> {
};

struct extension : rule<Extension, "[%",
                        node<Extension, sor<bracketed_payload<Extension, "[%">,
                                            quoted_payload<Extension, quoted_extension>>>> {};
struct item_extension : node<ItemExtension,
                             sor<bracketed_payload<ItemExtension, "[%%">,
                                 quoted_payload<ItemExtension, quoted_item_extension>>,
                             item_attributes<ItemExtension>> {};

// The `%name[@attribute]` that may follow a keyword

struct Keyworded {
    /// An ItemExtension with no payload, and perhaps no name. Most keywords have none.
    Ref decoration{};
};

struct extension_name : if_must<token<"%">, to<&ItemExtension::name, attribute_name>> {};

template <class... Rules>
struct decoration_of
    : seq<before<"%", "[@">,
          to<&Keyworded::decoration, rule<Ref, "%", node<ItemExtension, Rules...>>>> {};
struct infix_extension : decoration_of<extension_name> {};
struct infix_attributes : opt<decoration_of<before<"[@">, attributes<ItemExtension>>> {};
struct decoration : opt<decoration_of<opt<extension_name>, attributes<ItemExtension>>> {};

template <class Wrapper>
Ref payload_of(const Ref& inner, Span span) {
    if constexpr (std::is_same_v<Wrapper, AttributedPatt>) {
        return make(span, PatternPayload{.pattern = trust(inner)});
    } else if constexpr (std::is_same_v<Wrapper, AttributedType>) {
        return make(span, TypePayload{.type = trust(inner)});
    } else {
        return make(span, ItemsPayload{.items = trust(make(span, Eval{.value = trust(inner)}))});
    }
}

/// Applies a decoration to a node whose sort's attributes go in a Wrapper.
template <class Wrapper>
Ref decorate(Ref inner, const Ref& written, Span span) {
    if (!written) return inner;
    const auto& it = fields_of<ItemExtension>(written);
    inner = attributed<Wrapper>(std::move(inner), it.attributes, span, Side::leading);
    if (!it.name) return inner;
    return make(span, Extension{.name = it.name,
                                .payload = trust(payload_of<Wrapper>(inner, span)),
                                .infix = trust(Ref::of_flag(true))});
}

/// As `decorate`, for a structure's item or a class's member.
inline Ref decorate_item(Ref item, const Ref& written, Span span) {
    if (!written) return item;
    const auto& it = fields_of<ItemExtension>(written);
    item = add_attributes(item, it.attributes, Side::leading);
    if (!it.name) return item;
    return make(span,
                ItemExtension{.name = it.name,
                              .payload = trust(make(span, ItemsPayload{.items = trust(item)})),
                              .infix = trust(Ref::of_flag(true))});
}

template <class Node>
constexpr auto decorator_of() {
    if (Node::sorts.has(Sort::expr)) return &decorate<AttributedExpr>;
    if (Node::sorts.has(Sort::patt)) return &decorate<AttributedPatt>;
    if (Node::sorts.has(Sort::ctyp)) return &decorate<AttributedType>;
    if (Node::sorts.has(Sort::module_expr)) return &decorate<AttributedModule>;
    if (Node::sorts.has(Sort::module_type)) return &decorate<AttributedModuleType>;
    if (Node::sorts.has(Sort::class_expr)) return &decorate<AttributedClass>;
    if (Node::sorts.has(Sort::class_type)) return &decorate<AttributedClassType>;
    return &decorate_item;
}

template <class Node>
struct Decorated : Node, Keyworded {
    using Value = Node;

    Ref finish(Input& input, Span span) {
        Ref built = input.make<Node>(span, std::move(*this));
        validate(built);
        return decoration ? decorator_of<Node>()(built, decoration, span) : std::move(built);
    }
};

template <class Node>
inline constexpr bool is_extensible = (Node::sorts.bits & bits(Sort::expr, Sort::patt, Sort::ctyp,
                                                               Sort::str_item, Sort::sig_item)) !=
                                      0;

/// As `node`, with a decoration after the Keyword.
template <class Node, class Keyword, class... Rules>
using keyword_node =
    node<Decorated<Node>, Keyword,
         std::conditional_t<is_extensible<Node>, decoration, infix_attributes>, Rules...>;

/// For a keyword after whose decoration several nodes may follow.
struct KeywordItem : Keyworded {
    Ref item{};

    Ref finish(Input& /*input*/, Span span) {
        item = with_span(item, span);
        validate(item);
        return decorate_item(item, decoration, span);
    }
};

} // namespace quote::ocaml::detail::grammar
