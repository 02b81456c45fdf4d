%% Python's string methods, which work on code points.

is_space(C) when C < 128 -> C >= $\t andalso C =< $\r orelse C >= 16#1C andalso C =< $\s;
is_space(C) when C >= 16#2000, C =< 16#200A -> true;
is_space(C) ->
    lists:member(C, [16#85, 16#A0, 16#1680, 16#2028, 16#2029, 16#202F, 16#205F, 16#3000]).

is_ascii(<<C, Rest/binary>>) when C < 128 -> is_ascii(Rest);
is_ascii(Rest) -> Rest =:= <<>>.

%% Some letters have a case but no counterpart in the other one. Asking re is slow, so it is
%% asked only about the blocks that hold such letters.
is_cased(C) when C < 128 -> C bor 32 >= $a andalso C bor 32 =< $z;
is_cased(C) when C =:= 16#AA; C =:= 16#BA; C >= 16#2B0, C =< 16#2B8; C >= 16#1D00, C =< 16#1DBF ->
    true;
is_cased(C) ->
    string:uppercase([C]) =/= [C] orelse string:lowercase([C]) =/= [C] orelse
        may_be_cased(C) andalso re:run(<<C/utf8>>, "\\p{L&}", [unicode]) =/= nomatch.

may_be_cased(C) when C < 16#590; C >= 16#1E00, C < 16#2D00; C >= 16#A720, C < 16#AB70 -> true;
may_be_cased(C) -> C >= 16#1D400 andalso C < 16#1D800.

%% Normalization moves every other combining mark in front of U+0345.
is_combining(C) when C < 16#300 -> false;
is_combining(C) -> C =:= 16#345 orelse hd(unicode:characters_to_nfd_list([16#345, C])) =/= 16#345.

is_decimal(C) when C < 128 -> C >= $0 andalso C =< $9;
is_decimal(C) -> C >= 16#660 andalso re:run(<<C/utf8>>, "\\p{Nd}", [unicode]) =/= nomatch.

ascii_upper(C) when C >= $a, C =< $z -> C - 32;
ascii_upper(C) -> C.

ascii_lower(C) when C >= $A, C =< $Z -> C + 32;
ascii_lower(C) -> C.

uppercase(Text) ->
    case is_ascii(Text) of
        true -> list_to_binary([ascii_upper(C) || <<C>> <= Text]);
        false -> utf8(string:uppercase(characters(Text)))
    end.

lowercase(Text) ->
    case is_ascii(Text) of
        true -> list_to_binary([ascii_lower(C) || <<C>> <= Text]);
        false -> utf8(lower_case(characters(Text), false))
    end.

lower_case([], _) -> [];
lower_case([C | Rest], InWord) ->
    StillInWord = is_cased(C) orelse InWord andalso is_case_ignorable(C),
    [lower_character(C, InWord, Rest) | lower_case(Rest, StillInWord)].

is_case_ignorable(C) -> lists:member(C, [16#AD, 16#B7, 16#2019 | "'.:^`"]) orelse is_combining(C).

%% Sigma has a form of its own at the end of a word.
lower_character(16#3A3, true, Rest) ->
    case lists:dropwhile(fun is_case_ignorable/1, Rest) of
        [Next | _] ->
            case is_cased(Next) of
                true -> 16#3C3;
                false -> 16#3C2
            end;
        [] -> 16#3C2
    end;
lower_character(C, _, _) when C < 128 -> ascii_lower(C);
lower_character(C, _, _) -> string:lowercase([C]).

title_case([], _) -> [];
title_case([C | Rest], true) -> [lower_character(C, true, Rest) | title_case(Rest, is_cased(C))];
title_case([C | Rest], false) when C < 128 -> [ascii_upper(C) | title_case(Rest, is_cased(C))];
title_case([C | Rest], false) -> [string:titlecase([C]) | title_case(Rest, is_cased(C))].

drop_spaces(Characters) -> lists:dropwhile(fun is_space/1, Characters).

strip(Text) -> utf8(lists:reverse(drop_spaces(lists:reverse(drop_spaces(characters(Text)))))).

words(Text) -> split_words(drop_spaces(characters(Text))).

%% Splits before the first space, or the first of Stops.
take_word(Characters, Stops) ->
    lists:splitwith(fun(C) -> not (is_space(C) orelse lists:member(C, Stops)) end, Characters).

split_words([]) -> [];
split_words(Characters) ->
    {Word, Rest} = take_word(Characters, ""),
    [utf8(Word) | split_words(drop_spaces(Rest))].

lines(Text) ->
    Rare = [<<C/utf8>> || C <- [$\v, $\f, 16#1C, 16#1D, 16#1E, 16#85, 16#2028, 16#2029]],
    Lines = binary:split(Text, [<<"\r\n">>, <<"\n">>, <<"\r">> | Rare], [global]),
    case lists:last(Lines) of
        <<>> -> lists:droplast(Lines);
        _ -> Lines
    end.

%% Joins a list of binaries.
joined(Separator, Parts) -> iolist_to_binary(lists:join(Separator, Parts)).

split(Text, Separator) -> binary:split(Text, Separator, [global]).

spaces(Count) -> binary:copy(<<" ">>, checked_width(max(Count, 0))).

%% A width may come from data, and must not be able to take all the memory.
checked_width(Width) when Width > 10000000 -> error({too_wide, Width});
checked_width(Width) -> Width.
