"""The ways to write one thing with quotations. The scripts are the shortest way to try them."""

import pytest

VALUES = """
let name = "go" and var = "Arg"
let t = <:erl.type< a | b >>
let f = <:erl.form< f(1) -> a. >>
let named = <:erl.fun_clause< f(1) -> a; f(_) -> b >>
let unnamed = <:erl.fun_clause< (1) -> a; (_) -> b >>
"""

BUILT = [
    # A string where only a name can stand
    ("form", "-module($name$). -behaviour($name$).", "-module(go). -behaviour(go)."),
    ("form", "-import($name$, [$name$/1]).", "-import(go, [go/1])."),
    ("form", "-export([$name$/$int:2$]).", "-export([go/2])."),
    ("form", "-export([$<:erl.expr< ?F >>$/1]).", "-export([?F/1])."),
    ("form", "-compile({inline, [$name$/0]}).", "-compile({inline, [go/0]})."),
    ("form", "-ifdef($var$). -undef($name$). -endif.", "-ifdef(Arg). -undef(go). -endif."),
    ("form", "-if($<:erl.expr< ?A + 1 >>$ / 2 > 1).", "-if((?A + 1) / 2 > 1)."),
    ("form", "-type t($var$) :: $var:var$.", "-type t(Arg) :: Arg."),
    ("form", "-define(M($var$), $var:var$).", "-define(M(Arg), Arg)."),
    # Forms and clauses
    ("form", "$f$. g() -> b.", "f(1) -> a. g() -> b."),
    ("form", "$list:[ <:erl.form< -vsn(1). >>; f ]$.", "-vsn(1). f(1) -> a."),
    ("form", "$f$; f(_) -> b.", "f(1) -> a; f(_) -> b."),
    ("form", "$named$.", "f(1) -> a; f(_) -> b."),
    ("form", "$atom:name$ $unnamed$.", "go(1) -> a; go(_) -> b."),
    ("form", "g $named$.", "g(1) -> a; g(_) -> b."),
    ("form", "?FIRST(a); $named$; ?LAST.", "?FIRST(a); f(1) -> a; f(_) -> b; ?LAST."),
    ("expr", "fun ?SELF(X) -> X end", "fun ?SELF(X) -> X end"),
    ("expr", "if $<:erl.clause< $<:erl.guard< A, B; C >>$ -> a >>$ end", "if A, B; C -> a end"),
    ("expr", "case X of $<:erl.clause< $<:erl.expr< A >>$ -> a >>$ end", "case X of A -> a end"),
    ("expr", "try a catch $<:erl.clause< exit:R -> R >>$ end", "try a catch exit:R -> R end"),
    # Parts that have no tag among erl.expr, erl.type, erl.guard and erl.field
    ("expr", "<<$list:[ <:erl.expr< $var:var$:$int:8$ >>; <:erl.expr< B/binary >> ]$>>",
     "<<Arg:8, B/binary>>"),
    ("expr", "<<$<:erl.expr< A:N/little-signed-unit:8 >>$>>", "<<A:N/little-signed-unit:8>>"),
    ("expr", "<<$<:erl.expr< A / B >>$, $<:erl.expr< a - big >>$>>", "<<(A / B), (a - big)>>"),
    ("expr", "#r{$<:erl.expr< a = 1 >>$}", "#r{a = 1}"),
    ("expr", "[X || X <- L, $<:erl.guard< X > 0, X < 9 >>$]", "[X || X <- L, X > 0, X < 9]"),
    ("type", "#{$<:erl.field< $atom:name$ := $t$ >>$}", "#{go := a | b}"),
    ("type", "#{$<:erl.field< a := 1..2, b => c | d >>$}", "#{a := 1..2, b => c | d}"),
    ("type", "#{$<:erl.field< t() => {[a | m:t(-1)], #{a => []}, #r{}, <<>>} >>$}",
     "#{t() => {[a | m:t(-1)], #{a => []}, #r{}, <<>>}}"),
    ("form", "-spec f $<:erl.type< ($t$) -> c >>$.", "-spec f(a | b) -> c."),
    ("form", '$comment:"Generated."$', "%% Generated."),
]

MATCHED = [
    ("form", "-module(m).", "-module($x$).", "<:erl.expr< $str:x$ >>", '"m"'),
    ("form", "-export([f/1]).", "-export([$x$/$_$]).", "<:erl.expr< $str:x$ >>", '"f"'),
    ("form", "-ifdef(A).", "-ifdef($x$).", "<:erl.expr< $str:x$ >>", '"A"'),
    ("form", "f(1) -> a.", "$atom:_$ $x$.", "<:erl.expr< fun $x$ end >>", "fun(1) -> a end"),
    ("clause", "A, B -> a", "$x$ -> $_$", "x", "A, B"),
    ("clause", "{A} -> a", "$x$ -> $_$", "x", "{A}"),
    ("field", "a := b | c", "a := $x$", "x", "b | c"),
    ("expr", "?M", "(?$x$)", "<:erl.expr< $str:x$ >>", '"M"'),
]

REFUSED = [
    ("form", "$named$", "takes Erlang.form, but is given Erlang.fun_clause"),
    ("form", "$(named : Tree.t)$", "a full stop after the hole makes a function"),
    ("form", "$list:[]$.", "a function needs at least one clause"),
    ("form", "$list:[ named; <:erl.fun_clause< g() -> a >> ]$.", "a clause for g/0 stands among"),
    ("form", "$list:[ (named : Tree.t); (<:erl.form< -vsn(1). >> : Tree.t) ]$.",
     "expected a function's clause"),
    ("form", "-type t($name$) :: a.", "is not a variable's name"),
    ("expr", "#{$<:erl.field< a => $t$ >>$}", "a field of a map needs"),
    ("type", '#{$<:erl.field< a => "text" >>$}', "expected a type"),
]


@pytest.fixture
def shown(quotec, write):
    def run(expression, **options):
        return quotec("run", write("s.ml", f"{VALUES}let () = Tree.print ({expression})"),
                      **options)
    return run


@pytest.mark.parametrize("tag, template, code", BUILT)
def test_building(shown, tag, template, code):
    assert shown(f"<:erl.{tag}< {template} >>").out.split() == code.split()


@pytest.mark.parametrize("tag, subject, pattern, result, code", MATCHED)
def test_matching(shown, tag, subject, pattern, result, code):
    expression = f"match <:erl.{tag}< {subject} >> with <:erl.{tag}< {pattern} >> -> {result}"
    assert shown(expression).out.strip() == code


@pytest.mark.parametrize("tag, template, message", REFUSED)
def test_refusals(shown, tag, template, message):
    assert message in shown(f"<:erl.{tag}< {template} >>", status=1).err


def test_a_generated_module_compiles_and_runs(quotec, write, tool, erl):
    write("codec.ml", """
        let sizes = [ ("kind", 4); ("maybe", 12) ]
        let each f = List.map (fun (name, size) -> f name (Erlang.to_var name) size) sizes
        let types = each (fun n _ _ -> <:erl.field< $atom:n$ := $<:erl.type< integer() >>$ >>)
        let fields = each (fun n v _ -> <:erl.field< $atom:n$ => $var:v$ >>)
        let segments = each (fun _ v size -> <:erl.expr< $var:v$:$int:size$/unsigned >>)
        let widths = each (fun n _ size -> <:erl.fun_clause< ($atom:n$) -> $int:size$ >>)
        let () = Tree.print (Erlang.make_module "codec" ~local:<:erl.form< id(X) -> X. >>
          <:erl.form<
            -type t() :: #{$list:types$}.
            decode(<<$list:segments$>>) -> id(#{$list:fields$}).
            width $list:widths$. >>)""")
    write("codec.erl", quotec("run", "codec.ml").out)
    tool("erlc", "-Werror", "codec.erl")
    result = erl("""io:format("~w", [{maps:values(codec:decode(<<1:4, 2:12>>)), codec:width(kind),
                                      erlang:function_exported(codec, id, 1)}])""")
    assert result.out == "{[1,2],4,false}"
