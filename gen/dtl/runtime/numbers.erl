%% Python's conversions to numbers, and the filters that compute.

%% Python's int(): an integer, bad_text or bad_type.
to_integer(Integer) when is_integer(Integer) -> Integer;
to_integer(Value) ->
    case number_or_text(Value) of
        Number when is_number(Number) -> trunc(Number);
        Bad when is_atom(Bad) -> Bad;
        %% Reading takes quadratic time, so Python has the same limit.
        Text when byte_size(Text) > 4300 -> bad_text;
        Text ->
            try binary_to_integer(Text) catch error:_ -> bad_text end
    end.

%% Python's float(): a float, bad_text or bad_type.
to_float(Float) when is_float(Float) -> Float;
to_float(Value) ->
    case number_or_text(Value) of
        Bad when is_atom(Bad) -> Bad;
        Other ->
            try read_float(Other) catch error:_ -> bad_text end
    end.

read_float(Number) when is_number(Number) -> float(Number);
read_float(Text) ->
    Syntax = "^([-+]?)(?=\\.?\\d)(\\d*)\\.?(\\d*)((?:[eE][-+]?\\d+)?)\\z",
    {match, [_, Sign, Whole, Fraction, Power]} = re:run(Text, Syntax, [{capture, all, list}]),
    list_to_float(lists:append([Sign, "0", Whole, ".", Fraction, "0", Power])).

number_or_text(Value) ->
    case comparable(Value) of
        Number when is_number(Number) -> Number;
        <<First, _/binary>> when First > $9, First < 128 -> bad_text;
        Text when is_binary(Text) ->
            utf8(without_underscores([ascii_digit(C) || C <- characters(strip(Text))]));
        _ -> bad_type
    end.

%% Every script has its digits in a row from zero to nine.
ascii_digit(C) when C < 128 -> C;
ascii_digit(C) ->
    case lists:takewhile(fun is_decimal/1, lists:seq(C, C - 50, -1)) of
        [] -> C;
        Run -> $0 + (length(Run) - 1) rem 10
    end.

without_underscores([A, $_, B | Rest]) when A >= $0, A =< $9, B >= $0, B =< $9 ->
    [A | without_underscores([B | Rest])];
without_underscores([C | Rest]) -> [C | without_underscores(Rest)];
without_underscores([]) -> [].

integer(Value) ->
    case to_integer(Value) of
        Integer when is_integer(Integer) -> Integer;
        _ -> error({not_an_integer, Value})
    end.

%% Abs(Number) * 10^Places exactly, rounded to the nearest integer and on a tie to the even one.
scaled(Number, Places) ->
    {Top, Bottom} = ratio(abs(Number)),
    Dividend = Top * power_of_ten(max(Places, 0)),
    Divisor = Bottom * power_of_ten(max(-Places, 0)),
    Quotient = Dividend div Divisor,
    case 2 * (Dividend rem Divisor) - Divisor of
        Excess when Excess > 0; Excess =:= 0, Quotient rem 2 =:= 1 -> Quotient + 1;
        _ -> Quotient
    end.

ratio(Integer) when is_integer(Integer) -> {Integer, 1};
ratio(Float) ->
    case <<Float/float>> of
        <<_:1, 0:11, Fraction:52>> -> {Fraction, 1 bsl 1074};
        <<_:1, Power:11, Fraction:52>> ->
            {(Fraction + (1 bsl 52)) bsl max(Power - 1075, 0), 1 bsl max(1075 - Power, 0)}
    end.

power_of_ten(0) -> 1;
power_of_ten(Power) when Power > 10000 -> error({too_wide, Power});
power_of_ten(Power) -> 10 * power_of_ten(Power - 1).

%% The digits of Scaled / 10^Places, before and after the point.
split_digits(Scaled, Places) -> split_digits(Scaled, Places, []).

split_digits(Whole, 0, Fraction) -> {integer_to_list(Whole), Fraction};
split_digits(Scaled, Places, Fraction) ->
    split_digits(Scaled div 10, Places - 1, [$0 + Scaled rem 10 | Fraction]).

with_point({Whole, []}) -> Whole;
with_point({Whole, Fraction}) -> Whole ++ [$. | Fraction].

filter_add(Value, Other) ->
    case {to_integer(Value), to_integer(Other)} of
        {A, B} when is_integer(A), is_integer(B) -> A + B;
        _ -> concatenate(Value, Other)
    end.

concatenate(Left, Right) when is_list(Left), is_list(Right) -> Left ++ Right;
concatenate(Left, Right) ->
    case {plain(Left), plain(Right)} of
        {{list, As}, {list, Bs}} when is_list(As), is_list(Bs) -> {list, As ++ Bs};
        {A, _} when is_binary(A), Right =:= [] -> concatenate(Left, plain_text(Right));
        {_, B} when is_binary(B), Left =:= [] -> concatenate(plain_text(Left), Right);
        {{list, _}, _} -> <<>>;
        {_, {list, _}} -> <<>>;
        {A, B} when is_tuple(A), is_tuple(B) -> list_to_tuple(tuple_to_list(A) ++ tuple_to_list(B));
        {A, B} when is_binary(A), is_binary(B) ->
            case is_safe(Left) andalso is_safe(Right) of
                true -> {safe, list_to_binary([A, B])};
                false -> list_to_binary([A, B])
            end;
        _ -> <<>>
    end.

filter_divisibleby(Value, Divisor) -> integer(Value) rem integer(Divisor) =:= 0.

filter_get_digit(Value, Argument) ->
    case {to_integer(Argument), to_integer(Value)} of
        {bad_text, _} -> Value;
        {Place, bad_text} when is_integer(Place) -> Value;
        _ -> digit(integer(Value), integer(Argument))
    end.

digit(Integer, Place) when Place < 1 -> Integer;
digit(Integer, Place) ->
    case nth_item(Place - 1, lists:reverse(integer_to_list(Integer))) of
        undefined -> 0;
        Digit -> integer(<<Digit>>)
    end.

filter_floatformat(Value, Options) -> filter_floatformat(Value, -1, Options).

filter_floatformat(Value, Argument, Options) ->
    {Places, Separator} = float_format(plain(Argument), Options),
    case {decimal(Value), to_integer(Places)} of
        {none, _} -> <<>>;
        {_, bad_type} -> error({not_an_integer, Argument});
        {Decimal, Count} ->
            case Count =:= bad_text orelse is_too_long(Decimal) of
                true -> as_safe_as(Value, utf8(repr(Value)));
                false -> {safe, rounded(Decimal, Count, Separator)}
            end
    end.

is_too_long({_, Significand, Power}) when Significand < 1 bsl 58, abs(Power) < 180 -> false;
is_too_long({_, Significand, Power}) -> length(integer_to_list(Significand)) + abs(Power) > 200.

%% The suffix g groups the digits, unless u says not to localise them.
float_format(Text, Options) when is_binary(Text) ->
    case lists:reverse(binary_to_list(Text)) of
        "gu" ++ Rest -> {places(Rest), <<>>};
        "ug" ++ Rest -> {places(Rest), <<>>};
        "u" ++ Rest -> {places(Rest), <<>>};
        "g" ++ Rest -> {places(Rest), option(thousand_separator, Options, <<>>)};
        _ -> {Text, <<>>}
    end;
float_format(Places, _) -> {Places, <<>>}.

places([]) -> -1;
places(Reversed) -> list_to_binary(lists:reverse(Reversed)).

%% A number as it is written, not as it is stored: {Sign, Significand, Power of ten}.
decimal(Integer) when is_integer(Integer), Integer < 0 -> {"-", -Integer, 0};
decimal(Integer) when is_integer(Integer) -> {"", Integer, 0};
decimal(Value) ->
    case to_float(Value) of
        Float when is_float(Float) -> shortest_decimal(Float);
        _ -> none
    end.

rounded({_, _, Power} = Decimal, Places, Separator) when Places < 0, Power >= 0 ->
    rounded(Decimal, 0, Separator);
rounded({Sign, Significand, Power}, Places, Separator) ->
    Shift = Power + abs(Places),
    Unit = power_of_ten(max(-Shift, 0)),
    Scaled = (Significand * power_of_ten(max(Shift, 0)) + Unit div 2) div Unit,
    {Whole, Fraction} = split_digits(Scaled, abs(Places)),
    Digits = with_point({grouped(Whole, Separator), Fraction}),
    list_to_binary([C || Scaled > 0, C <- Sign] ++ Digits).

grouped(Digits, <<>>) -> Digits;
grouped(Digits, _) when length(Digits) =< 3 -> Digits;
grouped(Digits, Separator) ->
    {Front, Last} = lists:split(length(Digits) - 3, Digits),
    [grouped(Front, Separator), text(Separator) | Last].

filter_filesizeformat(Value) ->
    Size =
        case to_integer(Value) of
            Bytes when is_integer(Bytes), Bytes < 0 -> [$- | file_size(-Bytes)];
            Bytes when is_integer(Bytes) -> file_size(Bytes);
            _ -> file_size(0)
        end,
    as_safe_as(Value, utf8(Size)).

file_size(Bytes) when Bytes < 1024 -> quantity(Bytes, "byte");
file_size(Bytes) -> file_size(Bytes / 1024, "KMGTP").

file_size(Size, [_ | Larger]) when Size >= 1024, Larger =/= [] -> file_size(Size / 1024, Larger);
file_size(Size, _) when Size >= 1.0e200 ->
    {_, Digits, Point} = float_digits(Size),
    [mantissa(lists:sublist(Digits ++ "0", 2)), exponent(Point - 1), 16#A0, "PB"];
file_size(Size, _) when Size >= 1.0e16 -> [shown(Size), ".0", 16#A0, "PB"];
file_size(Size, [Prefix | _]) -> [with_point(split_digits(scaled(Size, 1), 1)), 16#A0, Prefix, $B].

%% The space between a number and its unit does not break.
quantity(1, Unit) -> [$1, 16#A0, Unit];
quantity(Count, Unit) -> [integer_to_list(Count), 16#A0, Unit, $s].

widthratio(Value, Maximum, Width) ->
    case {to_float(Value), to_float(Maximum), integer(Width)} of
        {A, B, _} when is_atom(A); is_atom(B) -> <<>>;
        {_, B, _} when B == 0 -> <<"0">>;
        {A, B, Full} ->
            try A / B * Full of
                Ratio when Ratio < 0 -> integer_to_binary(-scaled(Ratio, 0));
                Ratio -> integer_to_binary(scaled(Ratio, 0))
            catch
                error:badarith -> <<>>
            end
    end.
