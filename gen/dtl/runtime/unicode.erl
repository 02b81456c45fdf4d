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
is_cased(C) when C >= 16#C0, C < 16#1BB -> C =/= 16#D7 andalso C =/= 16#F7;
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

ascii_lower(C) when C >= $A, C =< $Z -> C + 32;
ascii_lower(C) -> C.

uppercase(Text) -> list_to_binary(upper_bytes(Text)).

%% The string module is slow, so ASCII and the start of Latin-1 do without it.
upper_bytes(<<C, Rest/binary>>) when C >= $a, C =< $z -> [C - 32 | upper_bytes(Rest)];
upper_bytes(<<C, Rest/binary>>) when C < 128 -> [C | upper_bytes(Rest)];
upper_bytes(<<C/utf8, Rest/binary>>) when C >= 16#E0, C < 16#F7 ->
    [<<(C - 32)/utf8>> | upper_bytes(Rest)];
upper_bytes(<<C/utf8, Rest/binary>>) -> [utf8(string:uppercase([C])) | upper_bytes(Rest)];
upper_bytes(Rest) -> characters(Rest).

lowercase(Text) ->
    try
        list_to_binary(lower_bytes(Text))
    catch
        throw:needs_tables ->
            utf8([string:lowercase([C]) || C <- with_final_sigmas(characters(Text))])
    end.

lower_bytes(<<C, Rest/binary>>) when C >= $A, C =< $Z -> [C + 32 | lower_bytes(Rest)];
lower_bytes(<<C, Rest/binary>>) when C < 128 -> [C | lower_bytes(Rest)];
lower_bytes(<<C/utf8, Rest/binary>>) when C >= 16#C0, C < 16#D7 ->
    [<<(C + 32)/utf8>> | lower_bytes(Rest)];
lower_bytes(<<>>) -> [];
lower_bytes(_) -> throw(needs_tables).

%% Sigma has a form of its own at the end of a word.
with_final_sigmas(Characters) ->
    case lists:member(16#3A3, Characters) of
        true -> with_final_sigmas(Characters, []);
        false -> Characters
    end.

with_final_sigmas([], Before) -> lists:reverse(Before);
with_final_sigmas([16#3A3 | After], Before) ->
    case starts_with_cased(Before) andalso not starts_with_cased(After) of
        true -> with_final_sigmas(After, [16#3C2 | Before]);
        false -> with_final_sigmas(After, [16#3A3 | Before])
    end;
with_final_sigmas([C | After], Before) -> with_final_sigmas(After, [C | Before]).

starts_with_cased(Characters) ->
    case lists:dropwhile(fun is_case_ignorable/1, Characters) of
        [First | _] -> is_cased(First);
        [] -> false
    end.

is_case_ignorable(C) when C < 128 -> lists:member(C, "'.:^`");
is_case_ignorable(C) when C >= 16#388, C < 16#483 -> false;
is_case_ignorable(C) ->
    lists:member(C, [16#B7, 16#387, 16#2018, 16#2019]) orelse
        re:run(<<C/utf8>>, "[\\p{Mn}\\p{Me}\\p{Cf}\\p{Lm}\\p{Sk}]", [unicode]) =/= nomatch.

%% Gives a flat list of characters.
title_case(Text) -> title_case(with_final_sigmas(characters(Text)), false).

title_case([], _) -> [];
title_case([C | Rest], true) when C >= $a, C =< $z -> [C | title_case(Rest, true)];
title_case([C | Rest], false) when C >= $a, C =< $z -> [C - 32 | title_case(Rest, true)];
title_case([C | Rest], true) when C >= $A, C =< $Z -> [C + 32 | title_case(Rest, true)];
title_case([C | Rest], false) when C >= $A, C =< $Z -> [C | title_case(Rest, true)];
title_case([C | Rest], _) when C < 128 -> [C | title_case(Rest, false)];
title_case([C | Rest], true) when C >= 16#DF, C < 16#F7 -> [C | title_case(Rest, true)];
title_case([C | Rest], true) -> string:lowercase([C]) ++ title_case(Rest, is_cased(C));
title_case([C | Rest], false) -> string:titlecase([C]) ++ title_case(Rest, is_cased(C)).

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

%% For the short arguments of filters, where binary:split/3 takes longer to prepare its search.
comma_separated(Text) -> comma_separated(Text, Text, 0, 0).

comma_separated(<<$,, Rest/binary>>, Text, Start, Size) ->
    [binary_part(Text, Start, Size) | comma_separated(Rest, Text, Start + Size + 1, 0)];
comma_separated(<<_, Rest/binary>>, Text, Start, Size) ->
    comma_separated(Rest, Text, Start, Size + 1);
comma_separated(<<>>, Text, Start, Size) -> [binary_part(Text, Start, Size)].

split(Text, Separator) -> binary:split(Text, Separator, [global]).

%% For empty text, what re:split/2 gives depends on the release.
split_at_matches(<<>>, _) -> [<<>>];
split_at_matches(Text, Pattern) -> re:split(Text, Pattern).

spaces(Count) -> binary:copy(<<" ">>, checked_width(max(Count, 0))).

%% A width may come from data, and must not be able to take all the memory.
checked_width(Width) when Width > 10000000 -> error({too_wide, Width});
checked_width(Width) -> Width.
