%% Filters on plain text.

filter_addslashes(Value) ->
    Slash = fun(C) when C =:= $\\; C =:= $"; C =:= $' -> [$\\, C]; (C) -> C end,
    as_safe_as(Value, list_to_binary([Slash(C) || <<C>> <= text(Value)])).

filter_capfirst(Value) ->
    case text(Value) of
        <<C/utf8, Rest/binary>> ->
            as_safe_as(Value, list_to_binary([upper_bytes(<<C/utf8>>), Rest]));
        Text -> as_safe_as(Value, Text)
    end.

filter_lower(Value) -> as_safe_as(Value, lowercase(text(Value))).

%% Not safe, since "&amp;" becomes "&AMP;".
filter_upper(Value) -> uppercase(text(Value)).

filter_title(Value) ->
    Text = text(Value),
    try
        as_safe_as(Value, list_to_binary(title_bytes(Text, gap)))
    catch
        throw:not_latin -> as_safe_as(Value, utf8(mend_title(title_case(Text))))
    end.

%% The same in one pass, for the letters of Latin-1. The last was a gap, an inner letter of
%% ASCII, any other letter (as an initial), or a joiner, after which ASCII's initials are small.
title_bytes(<<C, Rest/binary>>, Last) when C bor 32 >= $a, C bor 32 =< $z ->
    case Last of
        gap -> [C band bnot 32 | title_bytes(Rest, initial)];
        joiner -> [C bor 32 | title_bytes(Rest, initial)];
        _ -> [C bor 32 | title_bytes(Rest, inner)]
    end;
title_bytes(<<C, Rest/binary>>, Last) when C >= $0, C =< $9; C =:= $', Last =:= inner ->
    [C | title_bytes(Rest, joiner)];
title_bytes(<<C, Rest/binary>>, _) when C < 128 -> [C | title_bytes(Rest, gap)];
title_bytes(<<16#C3, C, Rest/binary>>, Last) when
    C band 16#C0 =:= 16#80, C band 31 =/= 23, C band 31 =/= 31
->
    case Last =:= gap orelse Last =:= joiner of
        true -> [16#C3, C band bnot 32 | title_bytes(Rest, initial)];
        false -> [16#C3, C bor 32 | title_bytes(Rest, initial)]
    end;
title_bytes(<<>>, _) -> [];
title_bytes(_, _) -> throw(not_latin).

%% No word begins after an apostrophe or a digit: "It's", "1st".
mend_title([A, $', B | Rest]) when A >= $a, A =< $z, B >= $A, B =< $Z ->
    [A, $', ascii_lower(B) | mend_title(Rest)];
mend_title([C | Rest]) when C > $9, C < 16#660; C < $0 -> [C | mend_title(Rest)];
mend_title([A, B | Rest]) when B >= $A, B =< $Z ->
    case is_decimal(A) of
        true -> [A, ascii_lower(B) | mend_title(Rest)];
        false -> [A | mend_title([B | Rest])]
    end;
mend_title([C | Rest]) -> [C | mend_title(Rest)];
mend_title([]) -> [].

filter_center(Value, Argument) ->
    {Text, Room} = room(Value, Argument),
    Left = Room div 2 + (Room band integer(Argument) band 1),
    as_safe_as(Value, iolist_to_binary([spaces(Left), Text, spaces(Room - Left)])).

filter_ljust(Value, Width) ->
    {Text, Room} = room(Value, Width),
    as_safe_as(Value, iolist_to_binary([Text, spaces(Room)])).

filter_rjust(Value, Width) ->
    {Text, Room} = room(Value, Width),
    as_safe_as(Value, iolist_to_binary([spaces(Room), Text])).

room(Value, Width) ->
    Text = text(Value),
    {Text, max(integer(Width) - count(Text), 0)}.

%% Without its semicolons, safe text may hold broken entities.
filter_cut(Value, Argument) ->
    case text_argument(Argument) of
        <<>> -> as_safe_as(Value, text(Value));
        <<";">> -> replace(text(Value), <<";">>, <<>>);
        Part -> as_safe_as(Value, replace(text(Value), Part, <<>>))
    end.

text_argument(Argument) ->
    case plain_text(Argument) of
        Text when is_binary(Text) -> Text;
        _ -> error({not_text, Argument})
    end.

filter_make_list(Value) -> {list, sequence(text(Value))}.

filter_wordcount(Value) -> length(words(text(Value))).

filter_phone2numeric(Value) ->
    Text = lowercase(text_argument(Value)),
    as_safe_as(Value, <<<<(phone_key(C))>> || <<C>> <= Text>>).

phone_key(C) when C >= $a, C =< $z -> binary:at(<<"22233344455566677778889999">>, C - $a);
phone_key(C) -> C.

filter_slugify(Value) ->
    Ascii = [slug_character(ascii_lower(C)) || <<C>> <= decomposed(text(Value)), C < 128],
    Slug = joined($-, words(list_to_binary(Ascii))),
    as_safe_as(Value, list_to_binary(string:trim(binary_to_list(Slug), both, "-_"))).

decomposed(Text) ->
    case is_ascii(Text) of
        true -> Text;
        false -> utf8(unicode:characters_to_nfkd_list(characters(Text)))
    end.

slug_character(C) when C >= $a, C =< $z; C >= $0, C =< $9; C =:= $_ -> C;
slug_character(C) -> [$\s || C =:= $- orelse is_space(C)].

filter_wordwrap(Value, Argument) ->
    Width = integer(Argument),
    Lines = [wrap(Line, Width) || Line <- wrappable_lines(characters(text(Value)), [])],
    as_safe_as(Value, joined($\n, lists:append(Lines))).

%% Some line ends count as a space, and the others stay in the text.
wrappable_lines([C | Rest], Line) when C >= $\n, C =< $\r ->
    [lists:reverse(Line, " ") | wrappable_lines(Rest, [])];
wrappable_lines([C | Rest], Line) when
    C >= 16#1C, C =< 16#1E; C =:= 16#85; C =:= 16#2028; C =:= 16#2029
->
    [lists:reverse(Line, [C]) | wrappable_lines(Rest, [])];
wrappable_lines([C | Rest], Line) -> wrappable_lines(Rest, [C | Line]);
wrappable_lines([], Line) -> [lists:reverse(Line) || Line =/= []].

wrap(_, Width) when Width < 1 -> error({bad_width, Width});
wrap(Line, Width) -> fill_lines(chunks(expand_tabs(Line, 0)), Width).

expand_tabs([], _) -> [];
expand_tabs([$\t | Rest], Column) -> lists:duplicate(8 - Column rem 8, $\s) ++ expand_tabs(Rest, 0);
expand_tabs([C | Rest], Column) -> [C | expand_tabs(Rest, Column + 1)].

%% Words, and the runs of spaces between them.
chunks([]) -> [];
chunks([First | Rest]) -> chunks(Rest, [First]).

chunks([C | Rest], [Last | _] = Chunk) when (C =:= $\s) =:= (Last =:= $\s) ->
    chunks(Rest, [C | Chunk]);
chunks(Rest, Chunk) -> [lists:reverse(Chunk) | chunks(Rest)].

fill_lines([], _) -> [];
fill_lines([First | Chunks], Width) ->
    {Reversed, Rest} = fill_line(Chunks, Width - length(First), [First]),
    case drop_blank(Reversed) of
        [] -> fill_lines(Rest, Width);
        Line -> [utf8(lists:reverse(Line)) | fill_lines(drop_blank(Rest), Width)]
    end.

fill_line([Chunk | Rest], Room, Line) when length(Chunk) =< Room ->
    fill_line(Rest, Room - length(Chunk), [Chunk | Line]);
fill_line(Rest, _, Line) -> {Line, Rest}.

drop_blank([]) -> [];
drop_blank([Chunk | Rest]) -> [Chunk || drop_spaces(Chunk) =/= []] ++ Rest.

filter_default(Value, Default) ->
    case truthy(Value) of
        true -> Value;
        false -> Default
    end.

filter_default_if_none(null, Default) -> Default;
filter_default_if_none(Value, _) -> Value.

filter_yesno(Value) -> filter_yesno(Value, null).

filter_yesno(Value, null) -> filter_yesno(Value, <<"yes,no,maybe">>);
filter_yesno(Value, Choices) ->
    case comma_separated(text_argument(Choices)) of
        [_] -> Value;
        [Yes, No, Maybe] -> choose(Value, Yes, No, Maybe);
        [Yes, No | _] -> choose(Value, Yes, No, No)
    end.

choose(null, _, _, Maybe) -> Maybe;
choose(Value, Yes, No, _) ->
    case truthy(Value) of
        true -> Yes;
        false -> No
    end.

filter_pluralize(Value) -> plural_suffix(Value, <<>>, <<"s">>).

filter_pluralize(Value, Suffixes) ->
    case comma_separated(text_argument(Suffixes)) of
        [Plural] -> plural_suffix(Value, <<>>, Plural);
        [Singular, Plural] -> plural_suffix(Value, Singular, Plural);
        _ -> <<>>
    end.

plural_suffix(Value, Singular, Plural) ->
    Count =
        case to_float(Value) of
            _ when is_list(Value), Value =/= [] -> list_count(Value);
            bad_type -> count(Value);
            Other -> Other
        end,
    if
        Count == 1 -> Singular;
        is_number(Count) -> Plural;
        true -> <<>>
    end.

%% A list counts its items, unless it spells a number.
list_count(List) ->
    case to_float(List) of
        Float when is_float(Float) -> Float;
        _ -> length(List)
    end.
