"""Script macros in Erlang files."""

import re

import pytest

MACROS = r'''
let either a b = <:erl.expr< case $a$ of false -> $b$; Value -> Value end >>
let square x = <:erl.exprs< X = $x$, X * X >>
let map_with body list =
  let item = <:erl.expr< Item >> in
  <:erl.expr< [begin $var:"It"$ = $item$, $body$ end || $item$ <- $list$] >>
let placed x = let loc = Tree.loc x in <:erl.exprs@loc< Y = 10, Y + $x$ >>
let shared = <:erl.expr< Shared >>
let through_shared x = <:erl.exprs< $shared$ = $x$, $shared$ >>
let sum_to n = <:erl.expr< (fun Sum(0) -> 0; Sum(N) -> N + Sum(N - 1) end)($n$) >>
let rec power x n = match Tree.value n with
  | 0 -> <:erl.expr< 1 >>
  | n -> <:erl.exprs< P = m:power($x$, $int:n - 1$), P * $x$ >>
let squares n = <:erl.expr< $term:List.init (Tree.value n) (fun i -> (i, i * i))$ >>
let spelled () = <:erl.expr< $str:Tree.to_string <:erl.expr< X + 1 >>$ >>
let getter name = match name with <:erl.expr< $atom:name$ >> -> <:erl.form<
  -record(box, {$atom:name$ = 7}).
  -spec $atom:name$(Box) -> integer() when Box :: #box{}.
  $atom:name$(#box{$atom:name$ = Value}) -> Value.
>>
let fail () = <:erl.expr<
  case ok of
    % A comment must not move the lines.
    ok -> error(failed)
  end >>
let unbound () = <:erl.expr< X + 1 >>
'''


@pytest.fixture(autouse=True)
def macro_module(write):
    write("m.ml", MACROS)


def test_hygiene(run_erlang):
    forms = '''-macro({m, getter, [content]}).
               main() ->
                   Value = 5, X = 3, Item = -10, Y = 1, N = 2, X@1 = 9,
                   [m:either(false, Value + 1), m:either(7, Value),
                    begin A = m:square(X + 1), B = m:square(m:square(2) + 1), {A, B, X@1} end,
                    m:map_with(It + Item, [1, 2]), m:placed(Y),
                    m:through_shared(1) + m:through_shared(2), m:sum_to(N + 1), m:power(N, 3),
                    m:squares(3), m:spelled(), content(#box{})].'''
    assert run_erlang(forms) == (
        '[6,7,{16,25,9},[-9,-8],11,3,6,8,[{0,0},{1,1},{2,4}],"X + 1",7]')


def test_a_template_that_is_filled_twice_in_a_call(write, run_erlang):
    write("m.ml", '''
        let square e = <:erl.expr< begin X = $e$, _Seen = X, X * X end >>
        let double e = <:erl.expr< begin X = $e$, X + X end >>
        let mixed a b = <:erl.expr< $square (square a)$ + $square b$ + $double b$ >>
        let same a b =
          let clause = <:erl.clause< Wanted -> true >> in
          <:erl.expr< Wanted = $a$, case $b$ of $clause$; _ -> false end >>
        let exported e =
          let clause n = <:erl.clause< $int:n$ -> Found = $int:n * 10$, put(found, Found) >> in
          <:erl.expr< case $e$ of $list:List.map clause [1; 2]$ end, Found >>
        let first size bits =
          let take = <:erl.expr< <<V:Size, _/bits>> = $bits$, {V, Size} >> in
          <:erl.expr< Size = $size$, true = Size > 0, $list:take$ >>''')
    forms = '''main() -> X = 3, [m:mixed(2, X), m:same(1, lists:sum([2])),
                                 m:same(X, lists:sum([3])), m:exported(length(lists:seq(1, 2))),
                                 m:first(4, <<255>>)].'''
    assert run_erlang(forms) == "[31,false,true,20,{15,4}]"


def test_calls_in_heads_guards_and_attributes(write, run_erlang):
    write("m.ml", '''
        let ok value = <:erl.expr< {ok, $value$, _Rest} >>
        let digit n = <:erl.expr< $n$ >= 0, $n$ =< 9 >>
        let outside n = <:erl.guard< $n$ < 0; $n$ > 99 >>
        let adder n = <:erl.expr< fun(X) -> X + $n$ end >>
        let define name f = <:erl.form< $name$(X) -> ($f$)(X). >>''')
    forms = '''-record(r, {add = m:adder(1)}).
               -macro({m, define, [half, fun(X) -> X div 2 end]}).
               kind(m:ok(N)) when m:digit(N) -> digit;
               kind(m:ok(N)) when is_integer(N), m:outside(N) -> far;
               kind(_) -> other.
               main() -> {[kind({ok, N, N}) || N <- [5, 50, 500, -1, a]], half(8), (#r{}#r.add)(1),
                          [X || m:ok(X) <- [{ok, 1, 2}, no]], (fun(m:ok(X)) -> X end)({ok, 7, 0}),
                          [if m:digit(N) -> yes; true -> no end || N <- [1, 10]]}.'''
    assert run_erlang(forms) == "{[digit,other,far,far,other],4,2,[1],7,[yes,no]}"


def test_a_script_that_fails_to_load_is_reported_at_the_call(write, expand_erlang):
    write("m.ml", 'let () = failwith "early"')
    error = expand_erlang("main() -> m:f().", status=1).err
    assert error.startswith("main.erl:2:11: error: cannot load") and "m.ml:1:10:" in error


def test_fresh_names_are_visible(expand_erlang):
    result = expand_erlang("main() -> m:either(a, m:either(b, Value)).", "--no-line-directives",
                           env={"PATH": "/nonexistent"})
    assert " ".join(result.out.split()).endswith(
        "case a of false -> case b of false -> Value; Value@1 -> Value@1 end; "
        "Value@2 -> Value@2 end.")


def test_stack_traces_have_the_users_lines(write, run_erlang):
    write("part.hrl", "\n\nincluded() -> m:fail().\n")
    forms = '''-include("part.hrl").
               place(F) ->
                   try F() catch error:_:Stack -> element(4, hd(Stack)) end.
               main() ->
                   [{proplists:get_value(file, P), proplists:get_value(line, P)} || F <- [
                       fun() -> m:fail() end,
                       fun() -> m:either(false,

                                         error(argument)) end,
                       fun() -> error(later) end,
                       fun included/0], P <- [place(F)]].'''
    assert run_erlang(forms) == (
        '[{"main.erl",7},{"main.erl",10},{"main.erl",11},{"part.hrl",3}]')


def test_the_compilers_errors_have_the_users_lines(write, expand_erlang, erlc):
    forms = "main() ->\n  X = m:squares(200),\n  m:unbound(),\n  m:either(X,\n Missing)."
    write("out/main.erl", expand_erlang(forms).raw)
    result = erlc("out/main.erl", status=1)
    errors = re.findall(r"(.*):(\d+):\d+: variable '(.*?)' is unbound", result.out + result.err)
    assert errors == [("main.erl", "4", "X@1"), ("main.erl", "6", "Missing")]


def test_where_modules_are_found(write, quotec):
    write("lib/far.ml", "let one () = <:erl.expr< far >>")
    write("given.ml", "let one () = <:erl.expr< given >>")
    write("main.erl", "-macro_modules([far, any]).\n"
                      "f() -> {far:one(), given:one(), any:one(), other:one()}.")
    result = quotec("expand", "main.erl", "-I", "lib", "--macros", "given.ml")
    assert "f() -> {far, given, given, other:one()}." in result.out


@pytest.mark.parametrize("forms, place, message", [
    ("main() -> m:sqare(1).", "2:11", 'no macro "sqare"; did you mean "square"?'),
    ("main() -> m:shared().", "2:11", 'no macro "shared"'),
    ("main() -> m:square().", "2:11", "m:square takes 1 argument, but is given 0"),
    ("main() -> m:squares(1 + 1).", "2:21", "m:squares failed: expected a literal"),
    ("main() -> m:getter(a).", "2:11", "what the macro m:getter returned cannot stand here"),
    ("-macro({m, square, [1]}).", "2:1", "what the macro m:square returned cannot stand here"),
    ("-macro({m, square}).", "2:1", "expected -macro({module, function, [Arguments]})"),
    ("-macro({mm, f, []}).", "2:1", 'or on -I; did you mean "m"?'),
    ("-macro(m, square, [1]).", "2:1", "expected -macro({module, function, [Arguments]})"),
    ("f(m:square(1)) -> 1.", "2:1", "once its macros are expanded: this expression cannot be"),
    ("-macro_modules([1]).", "2:17", "expected a module's name"),
])
def test_faults(expand_erlang, forms, place, message):
    result = expand_erlang(forms, status=1)
    assert result.err.startswith(f"main.erl:{place}: error: ") and message in result.err
    assert result.out == ""


def test_a_module_in_both_languages_is_refused(write, expand_erlang):
    write("m.erl", "-module(m).")
    assert 'both "m.erl" and "m.ml"' in expand_erlang("main() -> m:fail().", status=1).err


def test_helpers_and_trees_that_are_used_twice(write, run_erlang):
    write("m.ml", '''
        let bind e k = <:erl.expr< begin V = $e$, $k <:erl.expr< V >>$ end >>
        let larger a b = bind a (fun x -> bind b (fun y -> <:erl.expr< max($x$, $y$) >>))
        let both e =
          let once = <:erl.expr< begin R = $e$, R end >> in <:erl.expr< $once$ < $once$ >>
        let same a b =
          <:erl.expr< A = $a$, case $b$ of $<:erl.clause< {A, B} -> {A, B} >>$; _ -> no end >>''')
    forms = '''main() -> {m:larger(9, 3), m:both(erlang:unique_integer([monotonic])),
                          [m:same(1, {N, b}) || N <- [1, 2]]}.'''
    assert run_erlang(forms) == "{9,true,[{1,b},no]}"


def test_a_variable_that_several_templates_bind_is_refused(write, expand_erlang):
    write("m.ml", '''let bind e body = <:erl.expr< begin V = $e$, $body$ end >>
                     let two a b = bind a (bind b <:erl.expr< V >>)''')
    assert "several of its templates bind" in expand_erlang("main() -> m:two(1, 2).", status=1).err


def test_a_macro_sees_records_its_module_and_definitions(write, run_erlang):
    write("m.ml", '''
        let facts () =
          let count = function
            | <:erl.form< -record($_$, {$list:fields$}). >> -> Some (List.length fields)
            | _ -> None in
          let counts = List.filter_map count (Macro.earlier ()) in
          <:erl.expr< {$atom:Macro.module_name ()$, $term:counts$, $term:Macro.defined "N"$} >>
        let facts'1 e = e''')
    write("r.hrl", "-record(r, {a, b}).")
    forms = '-include("r.hrl").\nmain() -> {m:facts(), m:facts(#r{})}.'
    assert run_erlang(forms, "-D", "N=x") == '{{main,[2],"x"},{r,undefined,undefined}}'


def test_an_imported_macro(run_erlang):
    forms = "-import(m, [square/1]). -import(lists, [sum/1]).\nmain() -> square(sum([1, 2]))."
    assert run_erlang(forms) == "9"


def test_a_macro_module_with_an_empty_name_removes_no_form(expand_erlang):
    assert "main() -> 1." in expand_erlang("-macro_modules(['']).\nmain() -> 1.").out


def test_every_bad_call_is_reported(expand_erlang, write, erlc):
    forms = "-import(m, [square/1]).\nmain() -> {fun m:square/1,\nfun square/1,\nm:square()}."
    error = expand_erlang(forms, status=1).err
    assert re.findall(r"main.erl:(\d+):\d+: error", error) == ["3", "4", "5"]
    result = erlc(write("out/main.erl", expand_erlang(forms, "--embed-errors").raw), status=1)
    assert "a macro is no function" in result.out + result.err


def test_the_release_is_that_of_the_erl_on_the_path(write, expand_erlang, tmp_path):
    write("otp/bin/erl", "").chmod(0o755)
    write("otp/releases/start_erl.data", "14.2 26\n")
    (tmp_path / "erl").symlink_to("otp/bin/erl")
    for flags, release in [([], 26), (["--otp", "27"], 27)]:
        result = expand_erlang("main() -> ?OTP_RELEASE.", *flags, env={"PATH": str(tmp_path)})
        assert f"main() -> {release}." in result.out
