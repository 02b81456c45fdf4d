%% Upper, lower and title case, as in Python.

%% Some letters have a case but no counterpart in the other one. Asking re is slow, so it is
%% asked only about the blocks that hold such letters.
is_cased(C) when C < 128 -> C bor 32 >= $a andalso C bor 32 =< $z;
is_cased(C) when C >= 16#C0, C < 16#1BB -> C =/= 16#D7 andalso C =/= 16#F7;
is_cased(C) when C >= 16#400, C < 16#482 -> true;
is_cased(C) when C =:= 16#AA; C =:= 16#BA; C >= 16#2B0, C =< 16#2B8; C >= 16#1D00, C =< 16#1DBF ->
    true;
is_cased(C) ->
    string:uppercase([C]) =/= [C] orelse string:lowercase([C]) =/= [C] orelse
        may_be_cased(C) andalso re:run(<<C/utf8>>, "\\p{L&}", [unicode]) =/= nomatch.

may_be_cased(C) when C < 16#590; C >= 16#1E00, C < 16#2D00; C >= 16#A720, C < 16#AB70 -> true;
may_be_cased(C) -> C >= 16#1D400 andalso C < 16#1D800.

ascii_lower(C) when C >= $A, C =< $Z -> C + 32;
ascii_lower(C) -> C.

uppercase(Text) -> list_to_binary(upper_bytes(Text)).

upper_bytes(<<C, Rest/binary>>) when C >= $a, C =< $z -> [C - 32 | upper_bytes(Rest)];
upper_bytes(<<C, Rest/binary>>) when C < 128 -> [C | upper_bytes(Rest)];
upper_bytes(<<C/utf8, Rest/binary>>) -> utf8_bytes(upper_character(C), upper_bytes(Rest));
upper_bytes(Rest) -> characters(Rest).

%% The string module is slow, so it is not asked about alphabets whose cases lie 32 apart.
upper_character(C) when C >= 16#E0, C < 16#F7; C >= 16#430, C < 16#450 -> [C - 32];
upper_character(C) -> string:uppercase([C]).

lower_character(C) when C < 128 -> [ascii_lower(C)];
lower_character(C) when C >= 16#C0, C < 16#D7; C >= 16#410, C < 16#430 -> [C + 32];
lower_character(C) when C >= 16#DF, C < 16#100; C >= 16#430, C < 16#460 -> [C];
lower_character(C) -> string:lowercase([C]).

lowercase(Text) ->
    try
        list_to_binary(lower_bytes(Text))
    catch
        throw:has_sigma -> utf8([lower_character(C) || C <- with_final_sigmas(characters(Text))])
    end.

lower_bytes(<<C, Rest/binary>>) when C >= $A, C =< $Z -> [C + 32 | lower_bytes(Rest)];
lower_bytes(<<C, Rest/binary>>) when C < 128 -> [C | lower_bytes(Rest)];
lower_bytes(<<16#3A3/utf8, _/binary>>) -> throw(has_sigma);
lower_bytes(<<C/utf8, Rest/binary>>) -> utf8_bytes(lower_character(C), lower_bytes(Rest));
lower_bytes(<<>>) -> [];
lower_bytes(Rest) -> error({not_unicode, Rest}).

%% Makes no binary for the letters of Europe, which take two bytes.
utf8_bytes([C], Rest) when C >= 16#80, C < 16#800 ->
    [16#C0 + (C bsr 6), 16#80 + C band 63 | Rest];
utf8_bytes(Characters, Rest) -> [utf8(Characters) | Rest].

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
title_case([C | Rest], true) -> lower_character(C) ++ title_case(Rest, is_cased(C));
title_case([C | Rest], false) -> string:titlecase([C]) ++ title_case(Rest, is_cased(C)).

capitalize(Text) ->
    case with_final_sigmas(characters(Text)) of
        [First | Rest] -> utf8([string:titlecase([First]) | [lower_character(C) || C <- Rest]]);
        [] -> <<>>
    end.
