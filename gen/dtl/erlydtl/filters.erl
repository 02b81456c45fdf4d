%% The filters that ErlyDTL adds or has in its own way. None escapes, as that comes after the last.

erlydtl_add(Left, Right) ->
    case {numeric(Left), numeric(Right)} of
        {A, B} when is_number(A), is_number(B) -> A + B;
        {A, B} when is_list(A), is_list(B) -> A ++ B;
        _ -> <<(text(Left))/binary, (text(Right))/binary>>
    end.

erlydtl_default_if_none(Value, Default) -> or_default(Value, Default).

erlydtl_yesno(Value, Choices) ->
    {Yes, No, Maybe} =
        case comma_separated(text(Choices)) of
            [A, B] -> {A, B, B};
            [A, B, C] -> {A, B, C};
            _ -> throw({yesno, choices})
        end,
    case untagged(Value) of
        undefined -> Maybe;
        Empty when Empty =:= false; Empty =:= []; Empty =:= <<>> -> No;
        _ -> Yes
    end.

%% These three cut a text that is too long.
erlydtl_ljust(Value, Width) -> filter_ljust(fitted(Value, Width, fun(_) -> 0 end), Width).

erlydtl_rjust(Value, Width) -> filter_rjust(fitted(Value, Width, fun(Over) -> Over end), Width).

erlydtl_center(Value, Width) ->
    {Text, Room} = room(fitted(Value, Width, fun(Over) -> Over div 2 end), Width),
    iolist_to_binary([spaces(Room div 2), Text, spaces(Room - Room div 2)]).

fitted(Value, Width, Dropped) ->
    Characters = characters(text(Value)),
    Over = max(length(Characters) - integer(Width), 0),
    utf8(lists:sublist(Characters, Dropped(Over) + 1, integer(Width))).

erlydtl_first(Value) -> filter_first(plain(Value)).

erlydtl_last(Value) -> filter_last(plain(Value)).

erlydtl_join(Value, Separator) -> joined(text(Separator), [text(Item) || Item <- items(Value)]).

%% A single number is an index from 0.
erlydtl_slice(Value, Argument) ->
    case to_integer(Argument) of
        Index when is_integer(Index) ->
            Items = items(plain(Value)),
            Place = if Index < 0 -> Index + length(Items); true -> Index end,
            or_default(nth_item(Place, Items), indexError);
        _ -> filter_slice(plain(Value), Argument)
    end.

erlydtl_format_integer(Value) when is_integer(Value) -> text(Value);
erlydtl_format_integer(Value) -> Value.

erlydtl_format_number(Value) when is_number(Value) -> text(Value);
erlydtl_format_number(Value) -> Value.

erlydtl_intcomma(Value) -> filter_intcomma(Value).

erlydtl_floatformat(Value, Options) -> erlydtl_floatformat(Value, -1, Options).

%% With negative places, what rounds to a whole number is shown as one.
erlydtl_floatformat(Value, Places, Options) ->
    Text = text(filter_floatformat(Value, Places, Options)),
    case to_integer(Places) < 0 of
        true -> re:replace(Text, "\\.0+$", "", [{return, binary}]);
        false -> Text
    end.

erlydtl_stringformat(Value, Format) ->
    case lists:suffix("s", characters(text(Format))) of
        true -> filter_stringformat(text(Value), Format);
        false -> filter_stringformat(numeric(Value), Format)
    end.

erlydtl_filesizeformat(Value) ->
    case integer(Value) of
        1 -> <<"1 bytes">>;
        Bytes when Bytes >= 1 bsl 30 -> utf8(io_lib:format("~.1f GB", [Bytes / (1 bsl 30)]));
        Bytes -> with_plain_spaces(filter_filesizeformat(Bytes))
    end.

with_plain_spaces(Text) -> replace(Text, <<16#A0/utf8>>, $\s).

erlydtl_random_num(Most) -> rand:uniform(integer(Most)).

erlydtl_random_range(Range) ->
    [Above, Most] = [integer(Bound) || Bound <- comma_separated(text(Range))],
    Above + rand:uniform(Most - Above).

erlydtl_pprint(Value) -> utf8(io_lib:format("~tp", [untagged(Value)])).

erlydtl_fix_ampersands(Value) -> replace(text(Value), <<"&">>, <<"&amp;">>).

erlydtl_iriencode(Value) -> filter_iriencode(replace(text(Value), <<" ">>, $+)).

erlydtl_slugify(Value) ->
    Kept = [C || <<C>> <= lowercase(text(Value)), C =:= $\s orelse slug_character(C) =:= C],
    replace(list_to_binary(Kept), <<" ">>, $-).

erlydtl_linebreaksbr(Value) -> replace(escaped_lines(Value, false), <<"\n">>, <<"<br />">>).

erlydtl_linebreaks(Value) ->
    Paragraphs = paragraphs(after_newlines(escaped_lines(Value, false))),
    iolist_to_binary([["<p>", erlydtl_linebreaksbr(Text), "</p>"] || Text <- Paragraphs]).

erlydtl_linenumbers(Value) ->
    Lines = [Line || Text <- [text(Value)], Text =/= <<>>, Line <- split(Text, <<"\n">>)],
    joined($\n, [[integer_to_list(N), ". ", Line] || {N, Line} <- lists:enumerate(Lines)]).

erlydtl_removetags(Value, Names) ->
    Tags = [
        iolist_to_binary([Opener, Name, Closer])
     || Name <- words(text(Names)), Opener <- ["<", "</"], Closer <- [">", " >", "\n>"]
    ],
    case Tags of
        [] -> text(Value);
        _ -> replace(text(Value), Tags, <<>>)
    end.

erlydtl_unordered_list(Value) -> iolist_to_binary(bare_elements(items(Value))).

bare_elements([]) -> [];
bare_elements([Item | Rest]) ->
    {Children, Siblings} = list_children(Rest),
    Nested = [["<ul>", bare_elements(Children), "</ul>"] || Children =/= []],
    ["<li>", text(Item), Nested, "</li>" | bare_elements(Siblings)].

erlydtl_truncatechars(Value, Limit) -> dotted(characters(text(Value)), integer(Limit)).

%% The three dots count.
dotted(Characters, Limit) when length(Characters) =< Limit -> utf8(Characters);
dotted(Characters, Limit) -> utf8([lists:sublist(Characters, max(Limit - 3, 0)), "..."]).

link_label(Link, Limit) -> dotted(Link, Limit).

erlydtl_truncatewords(Value, Limit) ->
    Most = max(integer(Limit), 0),
    case first_words(text(Value), Most + 1) of
        Words when length(Words) =< Most -> text(Value);
        Words -> <<(joined($\s, lists:droplast(Words)))/binary, " ...">>
    end.

erlydtl_truncatewords_html(Value, Limit) ->
    Most = max(integer(Limit), 0),
    utf8(truncate_html(html_tokens(text(Value), fun next_word/1, Most), Most, Most, "...")).

%% A break goes before the word that does not fit, and the spaces all stay.
erlydtl_wordwrap(Value, Width) ->
    Lines = split(text(Value), <<"\n">>),
    joined($\n, [utf8(broken(chunks(characters(Line)), 0, integer(Width))) || Line <- Lines]).

broken([], _, _) -> [];
broken([[First | _] = Word | Rest], Column, Width) when
    First =/= $\s, Column > 0, Column + length(Word) > Width + 1
->
    [$\n | broken([Word | Rest], 0, Width)];
broken([Chunk | Rest], Column, Width) -> [Chunk | broken(Rest, Column + length(Chunk), Width)].
