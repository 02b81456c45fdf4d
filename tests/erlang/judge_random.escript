#!/usr/bin/env escript
%% Reads what random_erlang_tool wrote, shows each fault, and ends with the number of sound cases.
-mode(compile).

main([Path]) ->
    io:setopts([{encoding, unicode}]),
    {ok, Cases} = file:consult(Path),
    io:format("~b sound~n", [length([Case || Case <- Cases, is_sound(Case)])]).

is_sound({Text, [Form], Shorter, Again}) ->
    Expected = unplaced(Form),
    %% OTP 29 reads f()(1), but what quote prints is for the releases before it too.
    MindsSpares = list_to_integer(erlang:system_info(otp_release)) < 29,
    require(parse(Text) =:= Expected, "reads back as another tree", Text) andalso
        require(parse(Again) =:= Expected, "changed in the abstract format", Again) andalso
        require(not (MindsSpares andalso lists:member(Expected, lists:map(fun parse/1, Shorter))),
                "has spare parentheses", Text).

require(true, _, _) -> true;
require(false, Fault, Text) ->
    io:format("~s:~n~ts~n", [Fault, Text]),
    false.

parse(Text) ->
    try
        {ok, Tokens, _} = erl_scan:string(Text),
        {ok, Form} = erl_parse:parse_form(Tokens),
        unplaced(Form)
    catch
        error:{badmatch, Error} -> Error
    end.

unplaced(Form) -> unplaced_fields(erl_parse:map_anno(fun(_) -> 0 end, Form)).

%% OTP 29's map_anno misses the field of R#r.f.
unplaced_fields({atom, _, Name}) -> {atom, 0, Name};
unplaced_fields(Tuple) when is_tuple(Tuple) -> list_to_tuple(unplaced_fields(tuple_to_list(Tuple)));
unplaced_fields(List) when is_list(List) -> lists:map(fun unplaced_fields/1, List);
unplaced_fields(Leaf) -> Leaf.
