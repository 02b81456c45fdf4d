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

composed(Text) -> unicode:characters_to_nfc_list(characters(Text)).

%% Combining marks take no room, and the ellipsis takes one place.
truncate_characters(Text, Limit) ->
    Characters = composed(Text),
    case length([C || C <- Characters, not is_combining(C)]) > max(Limit, 0) of
        true -> [leading_characters(Characters, Limit - 1), 16#2026];
        false -> Characters
    end.

leading_characters([C | Rest], Room) ->
    case is_combining(C) of
        true -> [C | leading_characters(Rest, Room)];
        false when Room > 0 -> [C | leading_characters(Rest, Room - 1)];
        false -> []
    end.

truncate_words(Text, Limit) ->
    case words(Text) of
        Words when length(Words) =< Limit -> joined($\s, Words);
        Words ->
            Kept = lists:sublist(Words, slice_bound(Limit, length(Words), 0)),
            case lists:reverse(Kept) of
                [<<16#2026/utf8>>, _ | _] -> joined($\s, Kept);
                _ -> [joined($\s, Kept), $\s, 16#2026]
            end
    end.

truncate_html_characters(Text, Limit) ->
    Characters = composed(Text),
    Tokens = html_tokens(Characters, fun next_character/1, count_closers(Characters)),
    truncate_html(Tokens, Limit, Limit - 1, [16#2026]).

truncate_html_words(_, Limit) when Limit =< 0 -> <<>>;
truncate_html_words(Text, Limit) ->
    Characters = characters(Text),
    Tokens = html_tokens(Characters, fun next_word/1, count_closers(Characters)),
    truncate_html(Tokens, Limit, Limit, [$\s, 16#2026]).

count_closers(Characters) -> length([C || C <- Characters, C =:= $>]).

%% Each token is a tag, a unit that counts, or a gap. A tag needs one of the Closers still ahead.
html_tokens([], _, _) -> [];
html_tokens([$<, Second | _] = Characters, Next, Closers) when Closers > 0, Second =/= $> ->
    {Tag, [$> | Rest]} = lists:splitwith(fun(C) -> C =/= $> end, Characters),
    [{tag, Tag ++ ">"} | html_tokens(Rest, Next, Closers - 1)];
html_tokens(Characters, Next, Closers) ->
    {Kind, Token, Rest} = Next(Characters),
    [{Kind, Token} | html_tokens(Rest, Next, Closers - count_closers(Token))].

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
    Void = split(<<"area base br col hr img input link param">>, <<" ">>),
    ClosesItself = drop_spaces(Rest) =:= "/" orelse lists:suffix("/", Word),
    IsEmpty = ClosesItself orelse lists:member(Name, Void),
    case {Name, Open} of
        _ when IsEmpty; Word =:= [] -> Open;
        {<<"/", Closed/binary>>, [Closed | Outer]} -> Outer;
        {<<"/", _/binary>>, _} -> Open;
        _ -> [Name | Open]
    end.
