%% Filters that quote URLs and turn them into links.

filter_urlencode(Value) -> filter_urlencode(Value, null).

filter_urlencode(Value, null) -> percent_encode(text(Value), "/");
filter_urlencode(Value, Kept) -> percent_encode(text(Value), binary_to_list(text_argument(Kept))).

filter_iriencode(Value) -> as_safe_as(Value, percent_encode(text(Value), "/#%[]=:;$&()+,!?*@'")).

percent_encode(Text, Kept) -> list_to_binary([url_byte(C, Kept) || <<C>> <= Text]).

url_byte(C, _) when C >= $a, C =< $z; C >= $A, C =< $Z; C >= $0, C =< $9 -> C;
url_byte(C, _) when C =:= $_; C =:= $.; C =:= $-; C =:= $~ -> C;
url_byte(C, Kept) ->
    case C < 128 andalso lists:member(C, Kept) of
        true -> C;
        false -> [$%, hex_digit(C div 16), hex_digit(C rem 16)]
    end.

hex_digit(Value) when Value < 10 -> $0 + Value;
hex_digit(Value) -> $A + Value - 10.

percent_decode(Text) -> repair_utf8(iolist_to_binary(percent_bytes(Text))).

percent_bytes(<<$%, Digits:2/binary, Rest/binary>>) ->
    try binary:decode_hex(Digits) of
        Byte -> [Byte | percent_bytes(Rest)]
    catch
        error:badarg -> [$% | percent_bytes(<<Digits/binary, Rest/binary>>)]
    end;
percent_bytes(<<C, Rest/binary>>) -> [C | percent_bytes(Rest)];
percent_bytes(<<>>) -> [].

repair_utf8(Bytes) ->
    case unicode:characters_to_binary(Bytes) of
        {_, Good, <<_, Rest/binary>>} -> <<Good/binary, 16#FFFD/utf8, (repair_utf8(Rest))/binary>>;
        Text -> Text
    end.

filter_urlize(Value, Autoescape) -> urlize(Value, infinity, Autoescape).

filter_urlizetrunc(Value, Limit, Autoescape) -> urlize(Value, integer(Limit), Autoescape).

urlize(Value, Limit, Autoescape) ->
    Escapes = Autoescape andalso not is_safe(Value),
    {safe, utf8(link_words(characters(text(Value)), Limit, Escapes))}.

link_words([], _, _) -> [];
link_words([First | Others] = Characters, Limit, Escapes) ->
    case take_word(Characters, "<>\"'") of
        {[], _} -> [escaped_text(<<First/utf8>>, Escapes) | link_words(Others, Limit, Escapes)];
        {Word, Rest} -> [link_word(Word, Limit, Escapes) | link_words(Rest, Limit, Escapes)]
    end.

%% A quick test, which most words fail.
may_be_link(Word) -> lists:member($., Word) orelse lists:member($:, Word).

link_word(Word, Limit, Escapes) ->
    case may_be_link(Word) of
        true -> link_candidate(Word, Limit, Escapes);
        false -> escaped_text(utf8(Word), Escapes)
    end.

link_candidate(Word, Limit, Escapes) ->
    Show = fun(Characters) -> escaped_text(utf8(Characters), Escapes) end,
    {Lead, Unwrapped} = lists:splitwith(fun(C) -> C =:= $( orelse C =:= $[ end, Word),
    Middle = trim_link(Unwrapped),
    case link_target(Middle) of
        none -> Show(Word);
        {Url, Rel} ->
            Label = Show(link_label(Middle, Limit)),
            Trail = lists:nthtail(length(Middle), Unwrapped),
            [Show(Lead), "<a href=\"", escape(utf8(Url)), $", Rel, $>, Label, "</a>", Show(Trail)]
    end.

link_label(Link, Limit) when length(Link) =< Limit -> Link;
link_label(Link, Limit) -> [lists:sublist(Link, max(Limit - 1, 0)), 16#2026].

%% Drops the punctuation and unmatched brackets that follow a link.
trim_link(Link) ->
    Surplus = fun(Close, Open) ->
        length([C || C <- Link, C =:= Close]) - length([C || C <- Link, C =:= Open])
    end,
    lists:reverse(trim_reversed(lists:reverse(Link), Surplus($), $(), Surplus($], $[))).

trim_reversed([$) | Rest], 1, Square) -> trim_reversed(Rest, 0, Square);
trim_reversed([$] | Rest], Round, 1) -> trim_reversed(Rest, Round, 0);
trim_reversed([C | Rest], Round, Square) when C =:= $.; C =:= $,; C =:= $:; C =:= $! ->
    trim_reversed(Rest, Round, Square);
trim_reversed([$; | Rest] = Reversed, Round, Square) ->
    Name = lists:takewhile(fun(C) -> C =/= $& end, lists:sublist(Rest, 10)),
    case lists:prefix(Name ++ "&", Rest) andalso referenced(utf8(lists:reverse(Name))) of
        C when is_integer(C) -> Reversed;
        _ -> trim_reversed(Rest, Round, Square)
    end;
trim_reversed(Reversed, _, _) -> Reversed.

%% The references that escaping writes, and numeric ones.
referenced(<<"amp">>) -> $&;
referenced(<<"lt">>) -> $<;
referenced(<<"gt">>) -> $>;
referenced(<<"quot">>) -> $";
referenced(<<"#", X, Digits/binary>>) when X =:= $x; X =:= $X -> code_point(Digits, 16);
referenced(<<"#", Digits/binary>>) -> code_point(Digits, 10);
referenced(_) -> none.

code_point(Digits, Base) ->
    try hd(characters([binary_to_integer(Digits, Base)])) catch error:_ -> none end.

unescape(Text) ->
    [First | Others] = split(Text, <<"&">>),
    utf8([First | [unescape_start(binary:split(Part, <<";">>)) || Part <- Others]]).

unescape_start([Part]) -> [$&, Part];
unescape_start([Name, Rest]) ->
    case referenced(Name) of
        none -> [$&, Name, $;, Rest];
        C -> [C, Rest]
    end.

link_target(Link) ->
    Text = utf8(Link),
    Matches = fun(Pattern) ->
        length(Link) =< 2048 andalso re:run(Text, Pattern, [unicode, ucp, caseless]) =/= nomatch
    end,
    IsBare = "^www\\.|^(?!http)\\w[^@]+\\.(com|org|net|edu|gov|mil|int)(/|$)",
    case may_be_link(Link) of
        false -> none;
        true ->
            case {Matches("^https?://\\[?\\w"), Matches(IsBare)} of
                {true, _} -> web_target(Text);
                {_, true} -> web_target(<<"http://", Text/binary>>);
                _ -> mail_target(Text)
            end
    end.

mail_target(Text) ->
    Syntax = "^([^@:]+)@((?=.*\\.)[^@:.][^@:]{0,62})$",
    case re:run(Text, Syntax, [unicode, {capture, [1, 2], binary}]) of
        {match, [Local, Domain]} ->
            try {["mailto:", Local, $@, ascii_host(Domain)], ""} catch throw:bad_host -> none end;
        nomatch -> none
    end.

web_target(Escaped) ->
    Url = unescape(Escaped),
    Syntax = "^(\\w+)://([^/?#]*)([^?#]*)\\??([^#]*)#?(.*)",
    {match, [Scheme, Host, Path, Query, Fragment]} =
        re:run(Url, Syntax, [dotall, {capture, all_but_first, binary}]),
    Quoted =
        try
            contains(Host, <<"[">>) =:= contains(Host, <<"]">>) orelse throw(bad_host),
            Fields = [query_field(Field) || Field <- split(Query, <<"&">>), Field =/= <<>>],
            [
                [lowercase(Scheme), "://", ascii_host(Host), requote(Path)],
                [[$?, lists:join($&, Fields)] || Fields =/= []],
                [[$#, requote(Fragment)] || Fragment =/= <<>>]
            ]
        catch
            throw:bad_host -> requote(Url)
        end,
    {Quoted, " rel=\"nofollow\""}.

requote(Part) -> percent_encode(percent_decode(Part), "!$&'()*+,;=:/?#[]@").

query_field(Field) ->
    [Name, Value | _] = binary:split(Field, <<"=">>) ++ [<<>>],
    [query_text(Name), $=, query_text(Value)].

query_text(Text) ->
    Decoded = percent_decode(percent_decode(replace(Text, <<"+">>, $\s))),
    replace(percent_encode(Decoded, " "), <<" ">>, $+).

ascii_host(Host) ->
    Dotted = replace(Host, <<16#3002/utf8>>, $.),
    Labels = [ascii_label(Label) || Label <- split(Dotted, <<".">>)],
    TooLong = [Label || Label <- Labels, byte_size(Label) > 63],
    case TooLong =/= [] orelse lists:member(<<>>, lists:droplast(Labels)) of
        true -> throw(bad_host);
        false -> joined($., Labels)
    end.

ascii_label(Label) ->
    Folded = unicode:characters_to_nfkc_binary(string:casefold(Label)),
    case {is_ascii(Label), is_ascii(Folded)} of
        {true, _} -> Label;
        {_, true} -> Folded;
        _ -> utf8(["xn--", punycode(characters(Folded))])
    end.

%% RFC 3492. Each letter beyond ASCII is coded as the distance from the one inserted before it.
punycode(Characters) ->
    Basic = [C || C <- Characters, C < 128],
    Others = lists:sort([{C, Place} || {Place, C} <- lists:enumerate(0, Characters), C >= 128]),
    Insert = fun({C, Place}, {Previous, From, Known, Bias}) ->
        Index = length([B || B <- lists:sublist(Characters, Place), B =< C]),
        Delta = (C - Previous) * (Known + 1) + Index - From,
        Damped = Delta div if Known =:= length(Basic) -> 700; true -> 2 end,
        NewBias = punycode_bias(Damped + Damped div (Known + 1), 0),
        {punycode_digits(Delta, 36, Bias), {C, Index + 1, Known + 1, NewBias}}
    end,
    {Digits, _} = lists:mapfoldl(Insert, {128, 0, length(Basic), 72}, Others),
    [Basic, [$- || Basic =/= []], Digits].

punycode_digits(Delta, Level, Bias) ->
    Digit = fun(Value) -> binary:at(<<"abcdefghijklmnopqrstuvwxyz0123456789">>, Value) end,
    case min(max(Level - Bias, 1), 26) of
        Least when Delta < Least -> [Digit(Delta)];
        Least ->
            Rest = punycode_digits((Delta - Least) div (36 - Least), Level + 36, Bias),
            [Digit(Least + (Delta - Least) rem (36 - Least)) | Rest]
    end.

punycode_bias(Delta, Level) when Delta > 455 -> punycode_bias(Delta div 35, Level + 36);
punycode_bias(Delta, Level) -> Level + 36 * Delta div (Delta + 38).
