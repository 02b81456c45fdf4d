%% Python's % operator, for one value.

filter_stringformat(Value, Format) ->
    Formatted =
        try
            utf8(format_pieces([$% | characters(text(Format))], format_operand(Value), unused))
        catch
            throw:bad_format -> <<>>
        end,
    as_safe_as(Value, Formatted).

format_operand(Value) ->
    case plain_text(Value) of
        {list, _} = List -> List;
        Tuple when is_tuple(Tuple) -> text(Tuple);
        Other -> Other
    end.

%% Python lets a format ignore a value that it could have indexed.
format_pieces([], Map, _) when is_map(Map) -> [];
format_pieces([], {list, _}, _) -> [];
format_pieces([], _, used) -> [];
format_pieces([], _, unused) -> throw(bad_format);
format_pieces("%%" ++ Rest, Value, Use) -> [$% | format_pieces(Rest, Value, Use)];
format_pieces("%(" ++ Rest, Map, _) when is_map(Map) ->
    case string:split(Rest, ")") of
        [Key, Specifier] ->
            Field = required(Key, find_key(utf8(Key), Map)),
            {Text, After} = format_value(Specifier, plain_text(Field)),
            [Text | format_pieces(After, Map, used)];
        _ -> throw(bad_format)
    end;
format_pieces([$% | _], _, used) -> throw(bad_format);
format_pieces([$% | Specifier], Value, unused) ->
    {Text, After} = format_value(Specifier, Value),
    [Text | format_pieces(After, Value, used)];
format_pieces([C | Rest], Value, Use) -> [C | format_pieces(Rest, Value, Use)].

format_value(Specifier, Value) ->
    {Flags, AfterFlags} = lists:splitwith(fun(C) -> lists:member(C, "-+ #0") end, Specifier),
    {Width, AfterWidth} = leading_number(AfterFlags),
    {Precision, AfterPrecision} = precision(AfterWidth),
    {Type, After} = conversion_type(AfterPrecision),
    {justify(convert(Type, Value, Precision, Flags), Width, Flags), After}.

leading_number(Characters) ->
    {Digits, Rest} = lists:splitwith(fun(C) -> C >= $0 andalso C =< $9 end, Characters),
    {checked_width(list_to_integer([$0 | Digits])), Rest}.

precision([$. | Rest]) -> leading_number(Rest);
precision(Rest) -> {none, Rest}.

%% Python passes over C's length modifiers.
conversion_type([Length, Type | Rest]) when Length =:= $h; Length =:= $l; Length =:= $L ->
    {Type, Rest};
conversion_type([Type | Rest]) -> {Type, Rest};
conversion_type([]) -> throw(bad_format).

%% Gives {text, Characters}, or {Prefix, Digits} for a number.
convert($s, Value, Precision, _) -> clipped(characters(text(Value)), Precision);
convert($r, Value, Precision, _) -> clipped(characters(repr(Value)), Precision);
convert($a, Value, Precision, _) ->
    Ascii = [if C < 128 -> C; true -> code_escape(C) end || C <- characters(repr(Value))],
    clipped(lists:flatten(Ascii), Precision);
convert($c, Value, _, _) ->
    case comparable(Value) of
        <<C/utf8>> -> {text, [C]};
        C when is_integer(C) -> {text, [C]};
        _ -> throw(bad_format)
    end;
convert(Type, Value, Precision, Flags) ->
    Number = comparable(Value),
    is_number(Number) orelse throw(bad_format),
    Alternate = lists:member($#, Flags),
    {Radix, Digits} = number_digits(ascii_lower(Type), Type, Number, Precision, Alternate),
    Prefix = sign(Number, Type, Flags) ++ Radix,
    case Type < $a of
        true -> {string:uppercase(Prefix), string:uppercase(Digits)};
        false -> {Prefix, [ascii_lower(C) || C <- Digits]}
    end.

clipped(Characters, none) -> {text, Characters};
clipped(Characters, Precision) -> {text, lists:sublist(Characters, Precision)}.

sign(Number, Type, Flags) when Type =:= $d; Type =:= $i; Type =:= $u ->
    sign(trunc(Number), $f, Flags);
sign(Number, _, Flags) ->
    case {text(Number), lists:member($+, Flags), lists:member($\s, Flags)} of
        {<<"-", _/binary>>, _, _} -> "-";
        {_, true, _} -> "+";
        {_, _, true} -> " ";
        _ -> ""
    end.

number_digits(_, Type, Number, Precision, _) when Type =:= $d; Type =:= $i; Type =:= $u ->
    {"", integer_digits(trunc(Number), 10, Precision)};
number_digits(_, $o, Integer, Precision, Alternate) when is_integer(Integer) ->
    {[C || Alternate, C <- "0o"], integer_digits(Integer, 8, Precision)};
number_digits($x, _, Integer, Precision, Alternate) when is_integer(Integer) ->
    {[C || Alternate, C <- "0x"], integer_digits(Integer, 16, Precision)};
number_digits(Style, Type, Number, none, Alternate) ->
    number_digits(Style, Type, Number, 6, Alternate);
number_digits(Style, _, Number, Precision, Alternate) ->
    {{Whole, Fraction}, Suffix} = float_parts(Style, abs(float(Number)), Precision),
    Digits =
        if
            Alternate -> [Whole, $., Fraction];
            Style =:= $g -> with_point({Whole, string:trim(Fraction, trailing, "0")});
            true -> with_point({Whole, Fraction})
        end,
    {"", lists:flatten([Digits, Suffix])}.

integer_digits(Integer, Base, none) -> integer_to_list(abs(Integer), Base);
integer_digits(Integer, Base, Precision) ->
    Digits = integer_to_list(abs(Integer), Base),
    zeros(Precision - length(Digits)) ++ Digits.

float_parts($f, Float, Places) -> {split_digits(scaled(Float, Places), Places), ""};
float_parts($e, Float, Places) ->
    Power = leading_power(Float, Places),
    {split_digits(scaled(Float, Places - Power), Places), exponent(Power)};
float_parts($g, Float, Precision) ->
    Places = max(Precision, 1) - 1,
    case leading_power(Float, Places) of
        Power when Power < -4; Power > Places -> float_parts($e, Float, Places);
        Power -> float_parts($f, Float, Places - Power)
    end;
float_parts(_, _, _) -> throw(bad_format).

%% The power of ten of the first digit, once the float is rounded to Places more digits.
leading_power(Float, _) when Float == 0 -> 0;
leading_power(Float, Places) ->
    {_, _, Point} = float_digits(Float),
    Limit = power_of_ten(Places + 1),
    hd([Power || Power <- [Point - 2, Point - 1, Point], scaled(Float, Places - Power) < Limit]).

justify({text, Characters}, Width, Flags) ->
    justify({"", Characters}, Width, [Flag || Flag <- Flags, Flag =/= $0]);
justify({Prefix, Body}, Width, Flags) ->
    Room = max(Width - length(Prefix) - length(Body), 0),
    case {lists:member($-, Flags), lists:member($0, Flags)} of
        {true, _} -> [Prefix, Body, spaces(Room)];
        {_, true} -> [Prefix, zeros(Room), Body];
        _ -> [spaces(Room), Prefix, Body]
    end.
