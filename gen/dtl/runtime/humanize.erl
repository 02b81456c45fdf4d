%% The filters of Django's humanize library, in English.

%% Shows a value that is an integer or spells one, and leaves any other as it is.
humanized(Value, Show) ->
    case to_integer(Value) of
        Integer when is_integer(Integer) -> Show(Integer);
        _ -> Value
    end.

filter_ordinal(Value) ->
    humanized(Value, fun
        (N) when N < 0 -> integer_to_binary(N);
        (N) -> utf8([integer_to_list(N), ordinal_suffix(N)])
    end).

filter_apnumber(Value) ->
    Names = {"one", "two", "three", "four", "five", "six", "seven", "eight", "nine"},
    humanized(Value, fun
        (N) when N > 0, N < 10 -> utf8(element(N, Names));
        (N) -> N
    end).

filter_intword(Value) ->
    Prefixes = ["m", "b", "tr", "quadr", "quint", "sext", "sept", "oct", "non", "dec"],
    Names = [{3 + 3 * Place, [Prefix, "illion"]} || {Place, Prefix} <- lists:enumerate(Prefixes)],
    humanized(Value, fun(N) -> in_words(N, Names ++ [{100, "googol"}]) end).

in_words(N, Names) when abs(N) < 1000000; Names =:= [] -> N;
in_words(N, [{Power, Name} | Larger]) ->
    case abs(N) < power_of_ten(Power + 3) of
        true -> utf8([text(filter_floatformat(N / power_of_ten(Power), 1, [])), $\s, Name]);
        false -> in_words(N, Larger)
    end.

filter_intcomma(Value, _) -> filter_intcomma(Value).

filter_intcomma(Value) ->
    {Sign, Unsigned} = lists:splitwith(fun(C) -> C =:= $- end, characters(shown(Value))),
    {Digits, Rest} = lists:splitwith(fun(C) -> C >= $0 andalso C =< $9 end, Unsigned),
    as_safe_as(Value, utf8([Sign, grouped(Digits, <<",">>), Rest])).

filter_naturalday(Value, Options) -> filter_naturalday(Value, null, Options).

filter_naturalday(Value, Format, Options) ->
    {Today, _} = current_time(Options),
    case moment(Value, [date]) of
        none -> Value;
        {Date, _} ->
            case (seconds({Date, none}) - seconds({Today, none})) div 86400 of
                -1 -> <<"yesterday">>;
                0 -> <<"today">>;
                1 -> <<"tomorrow">>;
                _ -> filter_date(Date, Format)
            end
    end.

filter_naturaltime(Value, Options) ->
    Now = current_time(Options),
    case moment(Value, [date]) of
        none -> Value;
        Moment ->
            case seconds(Moment) - seconds(Now) of
                0 -> <<"now">>;
                Ahead when Ahead > 0 -> utf8([natural_span(Ahead, Now, Value), " from now"]);
                Ahead -> utf8([natural_span(-Ahead, Value, Now), " ago"])
            end
    end.

natural_span(Seconds, From, To) when Seconds >= 86400 -> time_between(From, To);
natural_span(Seconds, _, _) when Seconds >= 7200 -> quantity(Seconds div 3600, "hour");
natural_span(Seconds, _, _) when Seconds >= 3600 -> "an hour";
natural_span(Seconds, _, _) when Seconds >= 120 -> quantity(Seconds div 60, "minute");
natural_span(Seconds, _, _) when Seconds >= 60 -> "a minute";
natural_span(1, _, _) -> "a second";
natural_span(Seconds, _, _) -> quantity(Seconds, "second").
