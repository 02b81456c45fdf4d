// Random OCaml trees, made from the table of nodes, so that a new node is tested with no change
// here.
#pragma once

#include <algorithm>
#include <map>
#include <random>
#include <vector>

#include "quote/detail/tree/build.hpp"
#include "quote/detail/tree/comment.hpp"
#include "quote/ocaml.hpp"

namespace random_trees {

using namespace quote;
using namespace quote::ocaml;
using quote::detail::with;
using quote::detail::with_comments;
using quote::detail::with_field_at;

class Generator {
public:
    Generator(Version version, unsigned seed) : version_(version), random_(seed) {}

    /// A tree of about `size` nodes that passed the checks of a splice.
    Ref tree(Sort sort, int size) {
        for (;;) {
            try {
                return admit(language(), {FieldInfo::one, static_cast<SortId>(sort)},
                             sort >= Sort::ident ? word(sort) : node(sort, size));
            } catch (const Error&) { // OCaml has no such form, so try another.
            }
        }
    }

    std::size_t below(std::size_t bound) { return random_() % bound; }

private:
    static bool is_tree(FieldInfo field) {
        return field.shape < FieldInfo::flag && field.sort < static_cast<SortId>(Sort::ident);
    }

    bool is_newer(Kind kind) const {
        const auto is = [&]<class... Nodes>(NodeList<Nodes...> /*nodes*/) {
            return (... || (kind == kind_of<Nodes>));
        };
        if (is(NodeList<LabelledTuple, LabelledTuplePatt, LabelledTupleType>())) {
            return version_ < Version{5, 4};
        }
        return version_ < Version{5, 5} &&
               is(NodeList<LocalItem, PolymorphicParameter, PolymorphicArrow, ModularArrow,
                           ExternalBody>());
    }

    Kind pick_kind(Sort sort, int size) {
        const auto nodes = language().nodes;
        std::vector<std::size_t>& members = members_[sort];
        for (std::size_t i = members.empty() ? 0 : nodes.size(); i < nodes.size(); ++i) {
            if ((nodes[i].sorts & bits(sort)) != 0) members.push_back(i);
        }
        for (int tries = 0;; ++tries) {
            const std::size_t index = members[below(members.size())];
            const NodeInfo& info = nodes[index];
            const auto kind = static_cast<Kind>(Syntax<Sort>::id << 8 | index);

            if (kind == kind_of<Quoted> || kind == kind_of<Directive> ||
                kind == kind_of<AttributedHole>)
                continue;
            // A few still test the refusal, and leave most trees for the compiler to judge.
            if (is_newer(kind) && below(50) != 0) continue;
            const bool is_leaf = std::ranges::none_of(info.fields, [](FieldInfo field) {
                return is_tree(field) && field.shape == FieldInfo::one;
            });
            const bool has_trees = std::ranges::any_of(info.fields, is_tree);
            if (tries > 20 || (size <= 0 ? is_leaf : has_trees)) return kind;
        }
    }

    Ref node(Sort sort, int size) {
        if (sort == Sort::expr && size > 0 && below(3) == 0) return operation(size);
        const Kind kind = pick_kind(sort, size);
        const auto infos = language().nodes[kind & 0xFF].fields;
        std::vector<Ref> fields;
        for (const FieldInfo info : infos) {
            const int share = below(2) == 0 ? size - 1 : std::min(size, 1) - 1;
            fields.push_back(info.sort == static_cast<SortId>(Sort::symbol) &&
                                     info.shape < FieldInfo::flag
                                 ? symbol(kind)
                                 : field(info, kind, share));
        }
        const Ref built = printable(checked_node(language(), kind, fields));
        return built.is_node() && below(12) == 0 ? with_comments(built, comment()) : built;
    }

    /// Only a binding can spell a function's coercion, and only a signature this extension.
    Ref printable(const Ref& built) const {
        if (is_any<Fun>(built)) {
            const Ref plain = with(built, &Fun::coercion, {});
            return version_ < Version{5, 2} ? with(plain, &Fun::apart, {}) : plain;
        }
        const auto* extension = node_cast<ItemExtension>(built);
        const bool is_signature = extension != nullptr && extension->payload.is<SignaturePayload>();
        return is_signature ? with(built, &ItemExtension::infix, {}) : built;
    }

    Ref operation(int size) {
        const bool is_prefix = below(4) == 0;
        const Ref name =
            is_prefix ? one_of({"~-", "~-.", "~+", "!", "!+", "?|"})
                      : one_of({":=", "||", "or", "&&", "=",   "<", ">",  "|>",  "$",  "@", "^",
                                "+",  "-",  "-.", "*",  "mod", "%", "**", "lsl", "##", "!="});
        const auto operand = [&] {
            return quote::detail::unchecked<Expr>(tree(Sort::expr, below(2) == 0 ? size - 1 : 0));
        };
        List<Argument> operands = operand();
        if (!is_prefix) operands += operand();
        return Expr(Apply{Variable{name.text()}, operands});
    }

    Ref field(FieldInfo info, Kind kind, int size) {
        const auto sort = static_cast<Sort>(info.sort);
        if (info.shape == FieldInfo::hint && kind == kind_of<String>) {
            return below(3) == 0 ? one_of({"", "x"}) : Ref();
        }
        if (info.shape >= FieldInfo::flag) return Ref::of_flag(below(2) == 0);
        if (info.shape == FieldInfo::one)
            return tree(sort, sort == Sort::payload ? size - 2 : size);
        const bool is_rare = sort == Sort::attribute ? below(4) != 0 : below(4) == 0;
        const bool is_too_deep =
            size < -1 && sort < Sort::ident && kind != kind_of<OperatorBinding>;
        if (is_rare || is_too_deep) return {};
        std::vector<Ref> elements(info.shape == FieldInfo::list ? 1 + below(2) : 1);
        for (Ref& element : elements)
            element = tree(sort, below(2) == 0 ? size : std::min(size, 1) - 1);
        return Ref::of_runs(elements);
    }

    Ref symbol(Kind kind) {
        switch (kind) {
            case kind_of<Integer>:
            case kind_of<Float>: return below(4) == 0 ? one_of({"l", "L", "g"}) : Ref();
            case kind_of<Index>: return one_of({".(", ".[", ".{"});
            case kind_of<UserIndex>: return one_of({".%(", ".*[", ".?|{"});
            case kind_of<TagsType>: return one_of({"[", "[>", "[<"});
            case kind_of<Variance>: return one_of({"+", "-", "!", "+!", "!-", "+-"});
            default: return one_of({"let*", "let+"});
        }
    }

    Ref word(Sort sort) {
        switch (sort) {
            case Sort::string: return text();
            case Sort::character: return Ref::of_number(U"a '\"\\\n\0\xff*"[below(9)]);
            case Sort::integer: return one_of({"0", "1", "-1", "0xE", "-0b1", "1_000"});
            case Sort::real: return one_of({"1.", "-0.", "2.5e-3", "-1e300", "0x1p3"});
            case Sort::attribute_name: return one_of({"a", "b.C", "if"});
            default: break;
        }
        if (version_ >= Version{5, 2} && below(12) == 0) {
            return one_of({"\\#type", "\\#mod", "\\#true", "\\#effect"});
        }
        if (below(6) == 0)
            return one_of({"*", "+", "**", "mod", "let*", ".%()<-", "!", "::", "()", "[]", "true"});
        if (sort <= Sort::module_type_path && below(4) == 0) {
            const Ident applied = PathApply{"F", "X.Y"};
            return Ident(
                Dot{below(4) == 0 ? applied : Ident("M"), one_of({"x", "C", "*", "::"}).text()});
        }
        return one_of({"a", "a", "b", "_c", "a'", "e", "A", "A", "B'"});
    }

    Ref text() {
        return one_of({"", "a", "\"", "\\", "'\"'", "(*", "*)", "(*)", "{|", "{x|", "|}", "|x}",
                       "é", "\xff\x01", "a\n  b\r\n\n", "\n# 1 \"a\"\n", "*"});
    }

    Ref comment() {
        const auto style = below(2) == 0 ? quote::detail::Comment::Style::plain
                                         : quote::detail::Comment::Style::doc;
        return quote::detail::Comment::make(
            Ref::of_text(formatted("{}{}", text().text(), text().text())), style,
            static_cast<quote::detail::Comment::Place>(below(8)));
    }

    Ref one_of(std::initializer_list<std::string_view> texts) {
        return Ref::of_text(texts.begin()[below(texts.size())]);
    }

    Version version_;
    std::mt19937 random_;
    std::map<Sort, std::vector<std::size_t>> members_;
};

} // namespace random_trees
