// Random Erlang trees, made by filling templates.
#pragma once

#include <map>
#include <random>
#include <string>
#include <vector>

#include "quote/erlang.hpp"

namespace random_erlang {

namespace erl = quote::erlang;
using namespace quote;

struct Shapes {
    /// The name of the holes that these fill.
    std::string_view hole;
    std::string_view tag;
    int since;
    /// With a backquote between two.
    std::string_view templates;
};

constexpr std::string_view leaves = "$atom:a$ ` $var:v$ ` $int:n$ ` $chr:c$";

constexpr Shapes all_shapes[] = {
    {"leaf e", "erl.expr", 25, leaves},
    {"leaf e", "erl.expr", 25,
     "$flo:x$ ` $str:s$ ` $bin:s$ ` fun $atom:a$/1 ` fun M:$atom:a$/A ` #$atom:a$.f"},
    {"leaf t", "erl.type", 25, leaves},
    {"e", "erl.expr", 25, R"(
        $e$ = $e$ ` $e$ ! $e$ ` $e$ orelse $e$ ` $e$ andalso $e$ ` $e$ < $e$ ` $e$ =:= $e$ ` $e$ ++ $e$ `
        $e$ -- $e$ ` $e$ + $e$ ` $e$ - $e$ ` $e$ or $e$ ` $e$ * $e$ ` $e$ / $e$ ` $e$ and $e$ ` -$e$ `
        +$e$ ` not $e$ ` bnot $e$ ` catch $e$ ` $e$($list:e$) ` $e$:$e$ ` $e$:$e$($e$) ` {$list:e$} `
        [$list:e$] ` [$list:e$ | $e$] ` <<$list:segment$>> ` #{$list:pair$} ` $e$#{$list:pair$} `
        #$atom:a${$atom:a$ = $e$} ` $e$#r{_ = $e$} ` $e$#$atom:a$.$atom:a$ ` [$e$ || $list:qualifier$] `
        << $e$ || $list:qualifier$ >> ` begin $list:e$ end ` if $guard$ -> $e$ end `
        case $e$ of $list:clause$ end ` receive $list:clause$ after $e$ -> $e$ end `
        try $list:e$ of $list:clause$ catch $list:handler$ after $list:e$ end `
        fun($list:e$) when $guard$ -> $list:e$ end ` fun F($e$) -> $e$; F(_) -> $e$ end)"},
    {"e", "erl.expr", 27,
     "#{$e$ => $e$ || $qualifier$} ` maybe $e$ ?= $e$, $e$ else $list:clause$ end"},
    {"e", "erl.expr", 29, "[$e$, $e$ || $qualifier$] ` #m:r{} ` $e$#m:r.f ` $e$#_{f = $e$}"},
    {"segment", "erl.segment", 25, "$e$ ` $e$:$e$ ` $e$/binary ` $e$:$e$/little-unit:8 ` $bin:s$"},
    {"pair", "erl.field", 25, "$e$ => $e$ ` $e$ := $e$"},
    {"qualifier", "erl.qualifier", 25, "$e$ ` $e$ <- $e$ ` <<$segment$>> <= $e$"},
    {"qualifier", "erl.qualifier", 28, "$e$ := $e$ <:- $e$ ` $e$ <- $e$ && $qualifier$"},
    {"guard", "erl.guard", 25, "$e$ ` $list:e$ ` $e$, $e$; $guard$"},
    {"clause", "erl.clause", 25,
     "$e$ -> $list:e$ ` $comment:s$ $e$ when $guard$ -> $e$ $comment:s$"},
    {"handler", "erl.catch_clause", 25,
     "$e$ -> $e$ ` C:$e$ -> $e$ ` error:$e$:S when $guard$ -> $e$"},
    {"t", "erl.type", 25, R"(
        $var:v$ :: $t$ ` $t$ | $t$ ` $list:t$ ` $t$..$t$ ` $t$ + $t$ ` $t$ * $t$ ` $t$ div $t$ ` -$t$ `
        bnot $t$ ` $atom:a$($list:t$) ` m:$atom:a$($t$) ` [] ` [$t$] ` [$t$, ...] ` {$list:t$} `
        #{$t$ => $t$, $t$ := $t$} ` #r{f :: $t$} ` <<_:$t$>> ` <<_:_*$t$>> ` <<_:$t$, _:_*$t$>> `
        fun() ` fun((...) -> $t$) ` fun(($list:t$) -> $t$))"},
    {"form", "erl.form", 25, R"(
        f() -> $e$. ` $doc:s$ $atom:a$(X) when $guard$ -> $e$, $e$. ` f($e$) -> $e$ $comment:s$ . `
        f() -> $e$. ` -type t() :: $t$. ` -spec f($t$) -> $t$ when A :: $t$; (a) -> $t$. `
        -record(r, {f = $e$ :: $t$}).)"},
};

class Generator {
public:
    Generator(int otp, unsigned seed) : random_(seed) {
        for (const Shapes& shapes : all_shapes) {
            const std::string_view all = shapes.templates;
            for (std::size_t at = 0; at < all.size() && shapes.since <= otp;) {
                const std::string_view text = all.substr(at, all.find('`', at) - at);
                templates_[std::string(shapes.hole)].emplace_back(
                    erl::language(), shapes.tag, Location(Source("shape", std::string(text))));
                at += text.size() + 1;
            }
        }
    }

    Ref tree(const std::string& hole, int depth) {
        const bool is_leaf = templates_.contains("leaf " + hole) && (depth <= 0 || below(6) == 0);
        const std::vector<Template>& choices = templates_.at(is_leaf ? "leaf " + hole : hole);
        for (;;) {
            const Template& shape = choices[below(choices.size())];
            std::vector<Ref> slots;
            for (std::size_t i = 0; i < shape.holes().size(); ++i) {
                slots.push_back(value(static_cast<erl::HoleTag>(shape.holes()[i].tag),
                                      std::string(shape.name(i)), depth - 1));
            }
            try {
                return shape.fill(slots);
            } catch (const Error&) { // Such as a call where a pattern must stand; try another.
            }
        }
    }

    std::size_t below(std::size_t bound) { return random_() % bound; }

private:
    Ref one_of(std::initializer_list<std::string_view> texts) {
        return Ref::of_text(texts.begin()[below(texts.size())]);
    }

    Ref value(erl::HoleTag tag, const std::string& hole, int depth) {
        switch (tag) {
            case erl::HoleTag::none: return tree(hole, depth);
            case erl::HoleTag::list: {
                std::vector<Ref> elements(below(3));
                for (Ref& element : elements) element = tree(hole, depth);
                return Ref::of_runs(elements);
            }
            case erl::HoleTag::atom:
                return one_of({"a", "ff", "e", "end", "maybe", "A", "", "é'\\", "λ\n", "_"});
            case erl::HoleTag::var: return one_of({"X", "_", "_Y", "É@1"});
            case erl::HoleTag::integer:
                return one_of({"0", "16", "-1", "16#FF", "123456789012345678901"});
            case erl::HoleTag::flo: return one_of({"1.5", "-0.0", "1e+300", "5e-324"});
            case erl::HoleTag::chr: return Ref::of_number(U"a .%$\\>'\"\n\0é\u2028"[below(13)]);
            default:
                return one_of({"", "a", "\"\"\"", "%\\", "é\u202E", "\xFF\x01",
                               "a line that is long enough to be split\n\nand -another().\r\n"});
        }
    }

    std::mt19937 random_;
    std::map<std::string, std::vector<Template>> templates_;
};

} // namespace random_erlang
