%% Filters that shorten text.

filter_truncatechars(Value, Limit) -> truncate(Value, Limit, fun truncate_characters/2).

filter_truncatewords(Value, Limit) -> truncate(Value, Limit, fun truncate_words/2).

filter_truncatechars_html(Value, Limit) -> truncate(Value, Limit, fun truncate_html_characters/2).

filter_truncatewords_html(Value, Limit) -> truncate(Value, Limit, fun truncate_html_words/2).

truncate(Value, Limit, Shorten) ->
    case to_integer(Limit) of
        bad_text -> as_safe_as(Value, text(Value));
        _ -> as_safe_as(Value, utf8(Shorten(text(Value), integer(Limit))))
    end.

%% Normalization leaves all below U+0300 alone, which is where the byte 16#CC starts.
composed(Text) ->
    case has_bytes_below(Text, 16#CC) of
        true -> Text;
        false -> utf8(unicode:characters_to_nfc_list(characters(Text)))
    end.

%% The ellipsis takes one place.
truncate_characters(Original, Limit) ->
    Text = composed(Original),
    case size_of_first(Text, Limit, 0) < byte_size(Text) of
        true -> [binary_part(Text, 0, size_of_first(Text, Limit - 1, 0)), 16#2026];
        false -> Text
    end.

%% How many bytes fill Room places. Combining marks take none.
size_of_first(<<C/utf8, Rest/binary>>, Room, Size) ->
    case is_combining(C) of
        true -> size_of_first(Rest, Room, Size + utf8_size(C));
        false when Room > 0 -> size_of_first(Rest, Room - 1, Size + utf8_size(C));
        false -> Size
    end;
size_of_first(_, _, Size) -> Size.

truncate_words(Text, Limit) when Limit < 0 ->
    Words = words(Text),
    with_ellipsis(lists:sublist(Words, max(length(Words) + Limit, 0)));
truncate_words(Text, Limit) ->
    case first_words(Text, Limit + 1) of
        Words when length(Words) =< Limit -> joined($\s, Words);
        Words -> with_ellipsis(lists:droplast(Words))
    end.

with_ellipsis(Words) ->
    case lists:reverse(Words) of
        [<<16#2026/utf8>>, _ | _] -> joined($\s, Words);
        _ -> [joined($\s, Words), $\s, 16#2026]
    end.

truncate_html_characters(Text, Limit) ->
    Tokens = html_tokens(composed(Text), fun next_character/1, Limit),
    truncate_html(Tokens, Limit, Limit - 1, [16#2026]).

truncate_html_words(_, Limit) when Limit =< 0 -> <<>>;
truncate_html_words(Text, Limit) ->
    truncate_html(html_tokens(Text, fun next_word/1, Limit), Limit, Limit, [$\s, 16#2026]).

count_closers(Characters) -> length([C || C <- Characters, C =:= $>]).

%% Each token is a tag, a unit that counts, or a gap. They end with the first unit past Limit.
html_tokens(Text, Next, Limit) ->
    Characters = characters(Text),
    html_tokens(Characters, Next, count_closers(Characters), Limit).

%% A tag needs one of the Closers still ahead.
html_tokens(Characters, _, _, Room) when Characters =:= []; Room < 0 -> [];
html_tokens([$<, Second | _] = Characters, Next, Closers, Room) when Closers > 0, Second =/= $> ->
    {Tag, [$> | Rest]} = lists:splitwith(fun(C) -> C =/= $> end, Characters),
    [{tag, Tag ++ ">"} | html_tokens(Rest, Next, Closers - 1, Room)];
html_tokens(Characters, Next, Closers, Room) ->
    {Kind, Token, Rest} = Next(Characters),
    Left = if Kind =:= unit -> Room - 1; true -> Room end,
    [{Kind, Token} | html_tokens(Rest, Next, Closers - count_closers(Token), Left)].

next_character([C | Rest]) -> {unit, [C], Rest}.

next_word(Characters) ->
    case take_word(Characters, "<>") of
        {[], [C | Rest]} -> {gap, [C], Rest};
        {Word, Rest} -> {unit, Word, Rest}
    end.

truncate_html(Tokens, Limit, Kept, Ellipsis) ->
    case length([unit || {unit, _} <- Tokens]) > Limit of
        true -> leading_tokens(Tokens, Kept, [], Ellipsis);
        false -> [Token || {_, Token} <- Tokens]
    end.

leading_tokens(_, Room, Open, Ellipsis) when Room =< 0 ->
    [Ellipsis | [["</", Name, $>] || Name <- Open]];
leading_tokens([{Kind, Token} | Rest], Room, Open, Ellipsis) ->
    case Kind of
        unit -> [Token | leading_tokens(Rest, Room - 1, Open, Ellipsis)];
        gap -> [Token | leading_tokens(Rest, Room, Open, Ellipsis)];
        tag -> [Token | leading_tokens(Rest, Room, open_elements(Token, Open), Ellipsis)]
    end.

open_elements([$< | Tag], Open) ->
    {Word, Rest} = take_word(lists:droplast(Tag), ""),
    Name = lowercase(utf8(Word)),
    Void = words(<<"area base br col hr img input link param">>),
    ClosesItself = drop_spaces(Rest) =:= "/" orelse lists:suffix("/", Word),
    IsEmpty = ClosesItself orelse lists:member(Name, Void),
    case {Name, Open} of
        _ when IsEmpty; Word =:= [] -> Open;
        {<<"/", Closed/binary>>, [Closed | Outer]} -> Outer;
        {<<"/", _/binary>>, _} -> Open;
        _ -> [Name | Open]
    end.
