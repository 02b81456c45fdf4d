%% Values as text, the way that Python and Django write them.

%% A value as it appears on the page, escaped unless it is safe.
html(Text) when is_binary(Text) -> escape(Text);
html(Integer) when is_integer(Integer) -> integer_to_binary(Integer);
html({safe, Text}) when is_binary(Text) -> Text;
html(Fun) when is_function(Fun, 0) -> html(Fun());
html(Value) ->
    case is_safe(Value) of
        true -> plain(Value);
        false -> escape(shown(Value))
    end.

%% The page shows a float without an exponent, unless that takes over 200 digits.
shown(Float) when is_float(Float) ->
    case float_digits(Float) of
        {Sign, Digits, Point} when Point > 16, Point =< 200 ->
            utf8([Sign, Digits, zeros(Point - length(Digits))]);
        {Sign, Digits, Point} when Point < -3, 2 * length(Digits) - Point =< 200 ->
            utf8([Sign, positional(Digits, Point)]);
        {Sign, Digits, Point} when Point < -3 ->
            utf8([Sign, mantissa(Digits), "e", integer_to_list(Point - 1)]);
        Parts ->
            utf8(float_repr(Parts))
    end;
shown(Value) -> text(Value).

%% What a tag assigns where escaping is off.
unescaped(Value) -> as_safe_as(Value, shown(Value)).

escape(Text) -> escape(Text, Text, 0, 0, []).

%% Done is the escaped text before Start, and the Size bytes from there need no escaping.
%% The first clause passes four bytes at once. Its `bor` turns < into >, or " and & into '. The
%% `bxor` makes those zero, and the sum sets the top bit of every byte that is not.
escape(<<Four:32, Rest/binary>>, Text, Start, Size, Done) when
    ((Four band 16#7F7F7F7F bor 16#02020202 bxor 16#3E3E3E3E) + 16#7F7F7F7F) band
        ((Four band 16#7F7F7F7F bor 16#05050505 bxor 16#27272727) + 16#7F7F7F7F) band
        16#80808080 =:= 16#80808080
->
    escape(Rest, Text, Start, Size + 4, Done);
escape(Rest, Text, Start, Size, Done) -> escape_next(Rest, Text, Start, Size, Done).

%% Goes byte by byte, up to the next one that needs escaping.
escape_next(<<C, Rest/binary>>, Text, Start, Size, Done) when
    C > $>; C =/= $<, C =/= $>, C =/= $&, C =/= $", C =/= $'
->
    escape_next(Rest, Text, Start, Size + 1, Done);
escape_next(<<_, _/binary>>, Text, 0, _, []) when byte_size(Text) =< 48 ->
    %% Copying a few bytes is quicker than making a binary of each run.
    list_to_binary(escaped_bytes(Text));
escape_next(<<C, Rest/binary>>, Text, Start, Size, Done) ->
    escape(Rest, Text, Start + Size + 1, 0, [Done, binary_part(Text, Start, Size), entity(C)]);
escape_next(<<>>, Text, _, _, []) -> Text;
escape_next(<<>>, Text, Start, Size, Done) ->
    list_to_binary([Done, binary_part(Text, Start, Size)]).

escaped_bytes(<<C, Rest/binary>>) when C =/= $<, C =/= $>, C =/= $&, C =/= $", C =/= $' ->
    [C | escaped_bytes(Rest)];
escaped_bytes(<<C, Rest/binary>>) -> [entity(C) | escaped_bytes(Rest)];
escaped_bytes(<<>>) -> [].

entity($<) -> <<"&lt;">>;
entity($>) -> <<"&gt;">>;
entity($&) -> <<"&amp;">>;
entity($") -> <<"&quot;">>;
entity($') -> apostrophe().

apostrophe() -> <<"&#x27;">>.

%% The text of a value for a filter that adds markup of its own.
escaped_text(Text, true) when is_binary(Text) -> escape(Text);
escaped_text(Value, Autoescape) ->
    case Autoescape andalso not is_safe(Value) of
        true -> escape(text(Value));
        false -> text(Value)
    end.

%% Python's str().
text(Text) when is_binary(Text) -> Text;
text({safe, Text}) when is_binary(Text) -> Text;
text(Value) ->
    case plain_text(Value) of
        Text when is_binary(Text) -> Text;
        Other -> utf8(repr(Other))
    end.

%% Python's repr().
repr(Value) ->
    case plain(Value) of
        true -> "True";
        false -> "False";
        null -> "None";
        Integer when is_integer(Integer) -> integer_to_list(Integer);
        Float when is_float(Float) -> float_repr(float_digits(Float));
        Text when is_binary(Text) -> text_repr(characters(Text));
        {list, List} when is_list(List) -> [$[, item_reprs(List), $]];
        {Only} -> [$(, repr(Only), ",)"];
        Tuple when is_tuple(Tuple) -> [$(, item_reprs(tuple_to_list(Tuple)), $)];
        Map when is_map(Map) ->
            [${, lists:join(", ", [[repr(K), ": ", repr(V)] || {K, V} <- entries(Map)]), $}];
        Other -> io_lib:format("~tw", [Other])
    end.

item_reprs(Items) -> lists:join(", ", [repr(Item) || Item <- Items]).

text_repr(Characters) ->
    Quote =
        case lists:member($', Characters) andalso not lists:member($", Characters) of
            true -> $";
            false -> $'
        end,
    [Quote, [character_repr(C, Quote) || C <- Characters], Quote].

character_repr(C, Quote) when C =:= Quote; C =:= $\\ -> [$\\, C];
character_repr($\n, _) -> "\\n";
character_repr($\r, _) -> "\\r";
character_repr($\t, _) -> "\\t";
character_repr(C, _) when C >= $\s, C =< $~ -> C;
character_repr(C, _) when C < $\s; C =:= 127 -> code_escape(C);
character_repr(C, _) ->
    case re:run(<<C/utf8>>, "[\\p{Cc}\\p{Cf}\\p{Co}\\p{Z}]", [unicode]) of
        nomatch -> C;
        _ -> code_escape(C)
    end.

code_escape(C) when C < 16#100 -> io_lib:format("\\x~2.16.0b", [C]);
code_escape(C) when C < 16#10000 -> io_lib:format("\\u~4.16.0b", [C]);
code_escape(C) -> io_lib:format("\\U~8.16.0b", [C]).

float_repr({Sign, Digits, Point}) when Point > 16; Point < -3 ->
    [Sign, mantissa(Digits), exponent(Point - 1)];
float_repr({Sign, Digits, Point}) -> [Sign, positional(Digits, Point)].

%% The shortest digits that read back, and how many of them stand before the point.
float_digits(Float) ->
    {Sign, Significand, Power} = shortest_decimal(Float),
    Digits = integer_to_list(Significand),
    {Sign, Digits, length(Digits) + Power}.

%% The same as {Sign, Significand, Power of ten}.
shortest_decimal(Float) when Float > 0, Float < 1.0e11, round(Float * 1.0e4) / 1.0e4 =:= Float ->
    %% These 15 digits read back, and no others of that length do.
    read_decimal([], "", round(Float * 1.0e4), -4);
shortest_decimal(Float) ->
    case float_to_list(Float, [short]) of
        [$- | Magnitude] -> read_decimal(Magnitude, "-", 0, none);
        Magnitude -> read_decimal(Magnitude, "", 0, none)
    end.

read_decimal([$. | Rest], Sign, Significand, none) -> read_decimal(Rest, Sign, Significand, 0);
read_decimal([$e | Exponent], Sign, Significand, Power) ->
    read_decimal([], Sign, Significand, Power + list_to_integer(Exponent));
read_decimal([Digit | Rest], Sign, Significand, none) ->
    read_decimal(Rest, Sign, 10 * Significand + Digit - $0, none);
read_decimal([Digit | Rest], Sign, Significand, Power) ->
    read_decimal(Rest, Sign, 10 * Significand + Digit - $0, Power - 1);
read_decimal([], Sign, 0, _) -> {Sign, 0, 0};
read_decimal([], Sign, Significand, Power) when Significand rem 10 =:= 0 ->
    read_decimal([], Sign, Significand div 10, Power + 1);
read_decimal([], Sign, Significand, Power) -> {Sign, Significand, Power}.

positional(Digits, Point) when Point =< 0 -> ["0.", zeros(-Point), Digits];
positional(Digits, Point) when Point >= length(Digits) ->
    [Digits, zeros(Point - length(Digits)), ".0"];
positional(Digits, Point) ->
    {Whole, Fraction} = lists:split(Point, Digits),
    [Whole, $., Fraction].

mantissa([Digit]) -> [Digit];
mantissa([Digit | Digits]) -> [Digit, $. | Digits].

exponent(Power) when Power < 0 -> ["e-", padded(-Power, 2)];
exponent(Power) -> ["e+", padded(Power, 2)].

padded(Integer, Width) ->
    Digits = integer_to_list(Integer),
    zeros(Width - length(Digits)) ++ Digits.

zeros(Count) when Count > 0 -> lists:duplicate(Count, $0);
zeros(_) -> "".
