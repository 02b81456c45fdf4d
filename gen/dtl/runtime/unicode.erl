%% Python's string methods, which work on code points.

is_space(C) when C < 128 -> C >= $\t andalso C =< $\r orelse C >= 16#1C andalso C =< $\s;
is_space(C) when C > 16#A0, C < 16#1680 -> false;
is_space(C) when C >= 16#2000, C =< 16#200A -> true;
is_space(C) ->
    lists:member(C, [16#85, 16#A0, 16#1680, 16#2028, 16#2029, 16#202F, 16#205F, 16#3000]).

is_ascii(Text) -> has_bytes_below(Text, 128).

has_bytes_below(<<C, Rest/binary>>, Limit) when C < Limit -> has_bytes_below(Rest, Limit);
has_bytes_below(Rest, _) -> Rest =:= <<>>.

utf8_size(C) when C < 16#80 -> 1;
utf8_size(C) when C < 16#800 -> 2;
utf8_size(C) when C < 16#10000 -> 3;
utf8_size(_) -> 4.

%% Normalization moves every other combining mark in front of U+0345.
is_combining(C) when C < 16#300 -> false;
is_combining(C) -> C =:= 16#345 orelse hd(unicode:characters_to_nfd_list([16#345, C])) =/= 16#345.

is_decimal(C) when C < 128 -> C >= $0 andalso C =< $9;
is_decimal(C) -> C >= 16#660 andalso re:run(<<C/utf8>>, "\\p{Nd}", [unicode]) =/= nomatch.

drop_spaces(Characters) -> lists:dropwhile(fun is_space/1, Characters).

strip(Text) -> strip_end(strip_start(Text)).

strip_start(<<C/utf8, Rest/binary>> = Text) ->
    case is_space(C) of
        true -> strip_start(Rest);
        false -> Text
    end;
strip_start(Text) -> Text.

%% A space takes up to three bytes.
strip_end(Text) ->
    Size = byte_size(Text),
    Endings = [binary_part(Text, Size, -N) || N <- [1, 2, 3], N =< Size],
    case [C || <<C/utf8>> <- Endings, is_space(C)] of
        [Space] -> strip_end(binary_part(Text, 0, Size - utf8_size(Space)));
        [] -> Text
    end.

words(Text) -> first_words(Text, byte_size(Text)).

first_words(Text, Most) -> first_words(Text, Text, 0, 0, Most).

%% The Size bytes from Start belong to the current word.
first_words(<<C, Rest/binary>>, Text, Start, Size, Most) when C > $\s, C < 128 ->
    first_words(Rest, Text, Start, Size + 1, Most);
first_words(<<_/binary>>, _, _, _, 0) -> [];
first_words(<<C/utf8, Rest/binary>>, Text, Start, Size, Most) ->
    End = Start + Size + utf8_size(C),
    case is_space(C) of
        false -> first_words(Rest, Text, Start, End - Start, Most);
        true when Size =:= 0 -> first_words(Rest, Text, End, 0, Most);
        true -> [binary_part(Text, Start, Size) | first_words(Rest, Text, End, 0, Most - 1)]
    end;
first_words(<<>>, Text, Start, Size, _) -> [binary_part(Text, Start, Size) || Size > 0];
first_words(_, Text, _, _, _) -> error({not_unicode, Text}).

%% Splits before the first space, or the first of Stops, none of which is a letter.
take_word(Characters, Stops) -> take_word(Characters, Stops, []).

take_word([C | Rest], Stops, Word) when C >= $A, C < 128 -> take_word(Rest, Stops, [C | Word]);
take_word([C | Rest] = Characters, Stops, Word) ->
    case is_space(C) orelse lists:member(C, Stops) of
        true -> {lists:reverse(Word), Characters};
        false -> take_word(Rest, Stops, [C | Word])
    end;
take_word([], _, Word) -> {lists:reverse(Word), []}.

lines(Text) ->
    Rare = [<<C/utf8>> || C <- [$\v, $\f, 16#1C, 16#1D, 16#1E, 16#85, 16#2028, 16#2029]],
    Lines = binary:split(Text, [<<"\r\n">>, <<"\n">>, <<"\r">> | Rare], [global]),
    case lists:last(Lines) of
        <<>> -> lists:droplast(Lines);
        _ -> Lines
    end.

%% Joins a list of binaries.
joined(_, [Only]) when is_binary(Only) -> Only;
joined(Separator, Parts) -> iolist_to_binary(lists:join(Separator, Parts)).

%% For the short arguments of filters, where binary:split/3 takes longer to prepare its search.
comma_separated(Text) -> comma_separated(Text, Text, 0, 0).

comma_separated(<<$,, Rest/binary>>, Text, Start, Size) ->
    [binary_part(Text, Start, Size) | comma_separated(Rest, Text, Start + Size + 1, 0)];
comma_separated(<<_, Rest/binary>>, Text, Start, Size) ->
    comma_separated(Rest, Text, Start, Size + 1);
comma_separated(<<>>, Text, Start, Size) -> [binary_part(Text, Start, Size)].

split(Text, Separator) -> binary:split(Text, Separator, [global]).

skip(Size, Text) -> binary_part(Text, Size, byte_size(Text) - Size).

contains(Text, Part) -> binary:match(Text, Part) =/= nomatch.

replace(Text, Old, New) -> joined(New, split(Text, Old)).

spaces(Count) -> binary:copy(<<" ">>, checked_width(max(Count, 0))).

%% A width may come from data, and must not be able to take all the memory.
checked_width(Width) when Width > 10000000 -> error({too_wide, Width});
checked_width(Width) -> Width.
