%% Filters that escape or add markup.

filter_safe(Value) -> {safe, text(Value)}.

filter_escape(Value) -> {safe, escaped_text(Value, true)}.

filter_force_escape(Value) -> {safe, escape(text(Value))}.

filter_escapejs(Value) -> {safe, utf8([js_character(C) || C <- characters(text(Value))])}.

js_character(C) ->
    case C < $\s orelse lists:member(C, [16#2028, 16#2029 | "\\'\"<>&=-;`"]) of
        true -> io_lib:format("\\u~4.16.0B", [C]);
        false -> C
    end.

escaped_lines(Value, Autoescape) ->
    split(escaped_text(Value, Autoescape), [<<"\r\n">>, <<"\r">>, <<"\n">>]).

filter_linebreaksbr(Value, Autoescape) -> {safe, joined("<br>", escaped_lines(Value, Autoescape))}.

filter_linebreaks(Value, Autoescape) ->
    Paragraphs = split_at_matches(joined($\n, escaped_lines(Value, Autoescape)), "\n\n+"),
    Elements = [["<p>", joined("<br>", split(Text, <<"\n">>)), "</p>"] || Text <- Paragraphs],
    {safe, joined("\n\n", Elements)}.

filter_linenumbers(Value, Autoescape) ->
    Lines = split(escaped_text(Value, Autoescape), <<"\n">>),
    Width = length(integer_to_list(length(Lines))),
    {safe, joined($\n, [[padded(N, Width), ". ", Line] || {N, Line} <- lists:enumerate(Lines)])}.

filter_json_script(Value, Id) ->
    Start = ["<script id=\"", escaped_text(Id, true), "\" type=\"application/json\">"],
    {safe, utf8([Start, json(Value), "</script>"])}.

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
json_character(C) when C =:= $<; C =:= $>; C =:= $& -> io_lib:format("\\u~4.16.0B", [C]);
json_character(C) when C >= $\s, C =< $~ -> C;
json_character(C) -> [io_lib:format("\\u~4.16.0b", [Unit]) || <<Unit:16>> <= <<C/utf16>>].

spaceless(Text) -> utf8(without_gaps(characters(strip(Text)))).

without_gaps([$> | Rest]) ->
    case drop_spaces(Rest) of
        [$< | _] = Next -> [$> | without_gaps(Next)];
        _ -> [$> | without_gaps(Rest)]
    end;
without_gaps([C | Rest]) -> [C | without_gaps(Rest)];
without_gaps([]) -> [].
