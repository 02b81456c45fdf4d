#!/usr/bin/env escript
%% Writes a module that tries each operator and guard function on each of some values, against
%% what erl_eval gives. A preprocessor that computes alike leaves no -wrong in it.
-mode(compile).

-define(NUMBERS, [
    "0", "1", "2", "-7", "64", "0.0", "-0.0", "1.0", "-2.5", "1.0e-320", "9007199254740993",
    "9007199254740992.0", "576460752303423488", "-4611686018427388417", "-4.611686018427388e18"
]).
-define(OTHERS, [
    "a", "true", "false", "[]", "\"ab\"", "[1 | a]", "[1.0]", "{}", "{a, 1}", "{1, -1}", "#{}",
    "#{1 => a}", "#{1.0 => a}", "#{0.0 => 1, -0.0 => 2}", "<<>>", "<<1, 2>>", "<<1, 2:4>>"
]).
-define(OPERATORS, "+ - * / div rem band bor bxor and or xor == /= =:= =/= < =< > >=").
-define(SEGMENTS, [
    "", ":3", ":(4 + 8)/little", "/float", ":32/float", ":16/float", "/binary", ":1/binary",
    "/bits", "/utf8", "/utf16-little", ":2/unit:8", ":a", ":(-1)", ":1.0"
]).

main([Path]) ->
    Conditions = [lists:flatten(Parts) || Parts <- conditions()],
    ok = file:write_file(Path, [trial(Text) || Text <- Conditions]),
    {ok, Forms} = epp:parse_file(Path, []),
    [{attribute, _, file, _}, {eof, _}] = Forms,
    io:format("~b~n", [length(Conditions)]).

conditions() ->
    All = [["(", Value, ")"] || Value <- ?NUMBERS ++ ?OTHERS],
    Few = ["a", "0", "2", "-1", "1.0", "576460752303423488", "{a, 1}", "<<1, 2>>"],
    Operators = string:lexemes(?OPERATORS, " "),
    Prefixes = ["+", "-", "not", "bnot"],
    [[A, " ", Op, " ", B] || Op <- ["andalso", "orelse" | Operators], A <- All, B <- All] ++
        [[A, Op, B] || Op <- [" bsl ", " bsr "], A <- All, B <- ["0", "3", "-3", "1.0", "a"]] ++
        [[Op, " ", A] || Op <- Prefixes, A <- All] ++
        [call(["erlang:'", Op, "'"], [A]) || Op <- Prefixes, A <- Few] ++
        [call(["erlang:'", Op, "'"], [A, "2"]) || Op <- ["bsl", "bsr" | Operators], A <- Few] ++
        [call(F, [A]) || F <- guards(1), A <- All] ++
        [call(F, [A, B]) || F <- guards(2), A <- All, B <- All] ++
        [call(F, [A, B, C]) || F <- guards(3), A <- Few, B <- Few, C <- Few] ++
        [["<<", A, Segment, ">>"] || A <- All -- [["(", "\"ab\"", ")"]], Segment <- ?SEGMENTS] ++
        [["<<(", Op, A, ")/float>>"] || Op <- ["-", "+", "abs", "float", "0 * "], A <- All] ++
        [[A, "#{1 ", Arrow, " b}"] || A <- All, Arrow <- ["=>", ":="]] ++
        [["float(", A, " bsl 40 + 1)"] || A <- All] ++
        ["node(self())", "erlang:node()", "self() < {}", "#r.f", "{r, 1}#r.f"] ++
        ["X", "<<\"ab\":16>>"].

guards(Arity) ->
    Functions = erlang:module_info(exports),
    [atom_to_list(F) || {F, N} <- Functions, N =:= Arity, erl_internal:guard_bif(F, N)].

call(Function, Arguments) -> [Function, "(", lists:join(", ", Arguments), ")"].

trial(Text) ->
    {ok, Tokens, _} = erl_scan:string(Text ++ "."),
    {ok, Exprs} = erl_parse:parse_exprs(Tokens),
    try erl_eval:exprs(Exprs, [], none) of
        {value, Value, _} ->
            io_lib:format("-if((~s) =:= ~w).~n-else.~n-wrong(~0p).~n-endif.~n", [Text, Value, Text])
    catch
        _:_ -> io_lib:format("-if({~s} =/= {}).~n-wrong(~0p).~n-endif.~n", [Text, Text])
    end.
