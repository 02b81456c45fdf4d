%% Filters that escape or add markup.

filter_safe(Value) -> {safe, text(Value)}.

filter_escape(Value) -> {safe, escaped_text(Value, true)}.

filter_escapeseq(Value) -> as_safe_as(Value, {list, [filter_escape(Item) || Item <- items(Value)]}).

filter_force_escape(Value) -> {safe, escape(text(Value))}.

filter_escapejs(Value) -> {safe, utf8([js_character(C) || C <- characters(text(Value))])}.

js_character(C) when C > $`, C < 16#2028 -> C;
js_character(C) ->
    case C < $\s orelse lists:member(C, [16#2028, 16#2029 | "\\'\"<>&=-;`"]) of
        true -> unit_escape(C);
        false -> C
    end.

unit_escape(Unit) -> ["\\u", binary:encode_hex(<<Unit:16>>)].

%% The text, with every line end as \n.
escaped_lines(Value, Autoescape) ->
    replace(replace(escaped_text(Value, Autoescape), <<"\r\n">>, $\n), <<"\r">>, $\n).

with_breaks(Text) -> replace(Text, <<"\n">>, <<"<br>">>).

filter_linebreaksbr(Value, Autoescape) -> {safe, with_breaks(escaped_lines(Value, Autoescape))}.

filter_linebreaks(Value, Autoescape) ->
    Paragraphs = paragraphs(escaped_lines(Value, Autoescape)),
    {safe, joined("\n\n", [["<p>", with_breaks(Text), "</p>"] || Text <- Paragraphs])}.

paragraphs(Text) ->
    case binary:split(Text, <<"\n\n">>) of
        [First, Rest] -> [First | paragraphs(after_newlines(Rest))];
        Last -> Last
    end.

after_newlines(<<"\n", Rest/binary>>) -> after_newlines(Rest);
after_newlines(Rest) -> Rest.

filter_linenumbers(Value, Autoescape) ->
    Lines = split(escaped_text(Value, Autoescape), <<"\n">>),
    Width = length(integer_to_list(length(Lines))),
    {safe, joined($\n, [[padded(N, Width), ". ", Line] || {N, Line} <- lists:enumerate(Lines)])}.

filter_json_script(Value) -> filter_json_script(Value, null).

filter_json_script(Value, Id) ->
    Attribute = [[" id=\"", escaped_text(Id, true), $"] || truthy(Id)],
    Start = ["<script", Attribute, " type=\"application/json\">"],
    {safe, utf8([Start, json(Value), "</script>"])}.

json([{_, _} | _] = List) ->
    IsField = fun({Key, _} = Pair) -> is_text(Key) andalso plain(Pair) =:= Pair; (_) -> false end,
    case lists:all(IsField, List) of
        true -> json({List});
        false -> json({list, List})
    end;
json(Value) ->
    case plain(Value) of
        Atom when is_atom(Atom) -> atom_to_binary(Atom);
        Number when is_number(Number) -> text(Number);
        Text when is_binary(Text) -> [$", [json_character(C) || C <- characters(Text)], $"];
        Tuple when is_tuple(Tuple) -> [$[, lists:join(", ", [json(V) || V <- items(Tuple)]), $]];
        Map when is_map(Map) ->
            [${, lists:join(", ", [[json_key(K), ": ", json(V)] || {K, V} <- entries(Map)]), $}];
        Other -> error({not_json, Other})
    end.

json_key(Text) when is_binary(Text) -> json(Text);
json_key(Other) -> json(utf8(json(Other))).

json_character(C) when C =:= $"; C =:= $\\ -> [$\\, C];
json_character($\n) -> "\\n";
json_character($\r) -> "\\r";
json_character($\t) -> "\\t";
json_character($\b) -> "\\b";
json_character($\f) -> "\\f";
json_character(C) when C =:= $<; C =:= $>; C =:= $& -> unit_escape(C);
json_character(C) when C >= $\s, C =< $~ -> C;
json_character(C) -> [lowercase(utf8(unit_escape(Unit))) || <<Unit:16>> <= <<C/utf16>>].

spaceless(Text) ->
    [First | Others] = split(strip(Text), <<">">>),
    joined($>, [First | [without_gap(AfterTag) || AfterTag <- Others]]).

without_gap(AfterTag) ->
    case strip_start(AfterTag) of
        <<"<", _/binary>> = NextTag -> NextTag;
        _ -> AfterTag
    end.
