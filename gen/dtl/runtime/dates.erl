%% Dates and times, as the calendar module writes them. All are taken to be in UTC.

%% {Date, Time}, of which one may be none. Kinds says what three numbers may be, in order.
moment({{_, _, _} = Date, {_, _, _} = Time}, _) ->
    case is_valid(date, Date) andalso is_valid(time, Time) of
        true -> {Date, Time};
        false -> none
    end;
moment({_, _, _} = Triple, Kinds) ->
    case [Kind || Kind <- Kinds, is_valid(Kind, Triple)] of
        [date | _] -> {Triple, none};
        [time | _] -> {none, Triple};
        [] -> none
    end;
moment(_, _) -> none.

is_valid(date, {Y, M, D}) when is_integer(Y), is_integer(M), is_integer(D) ->
    Y > 23 andalso calendar:valid_date(Y, M, D);
is_valid(time, {H, M, S}) when is_integer(H), is_integer(M), is_number(S) ->
    min(H, min(M, S)) >= 0 andalso H < 24 andalso M < 60 andalso S < 61;
is_valid(_, _) -> false.

current_time(Options) -> option(now, Options, calendar:universal_time()).

formatted_now(Format, Options) -> filter_date(current_time(Options), Format).

filter_date(Value) -> filter_date(Value, null).

filter_date(Value, Format) ->
    format_moment(moment(Value, [date, time]), date_format(Format, <<"DATE_FORMAT">>), date).

filter_time(Value) -> filter_time(Value, null).

filter_time(Value, Format) ->
    format_moment(moment(Value, [time]), date_format(Format, <<"TIME_FORMAT">>), time).

date_format(Format, Default) ->
    case text(filter_default(Format, Default)) of
        <<"DATE_FORMAT">> -> "N j, Y";
        <<"DATETIME_FORMAT">> -> "N j, Y, P";
        <<"TIME_FORMAT">> -> "P";
        <<"YEAR_MONTH_FORMAT">> -> "F Y";
        <<"MONTH_DAY_FORMAT">> -> "F j";
        <<"SHORT_DATE_FORMAT">> -> "m/d/Y";
        <<"SHORT_DATETIME_FORMAT">> -> "m/d/Y P";
        Text -> characters(Text)
    end.

format_moment(none, _, _) -> <<>>;
format_moment(Moment, Format, Filter) ->
    try utf8(format_fields(Format, Moment, Filter)) catch throw:no_date -> <<>> end.

format_fields([], _, _) -> [];
format_fields([$\\, C | Rest], Moment, Filter) -> [C | format_fields(Rest, Moment, Filter)];
format_fields([C | Rest], {Date, Time} = Moment, Filter) ->
    Field =
        case {lists:member(C, "aAefgGhHiOPsTuZ"), lists:member(C, "bcdDEFIjlLmMnNorStUwWyYz")} of
            {false, false} -> C;
            {true, _} when Time =:= none -> error({no_time_of_day, Date});
            {true, _} -> time_letter(C, Date, Time);
            _ when C =:= $c, Filter =:= date -> iso_8601(Date, Time);
            _ when Date =:= none; Filter =:= time -> throw(no_date);
            _ -> date_letter(C, Date, Time)
        end,
    [Field | format_fields(Rest, Moment, Filter)].

time_letter(Letter, Date, {Hour, Minute, Second} = Time) ->
    Twelve = (Hour + 11) rem 12 + 1,
    case Letter of
        $a -> lists:nth(Hour div 12 + 1, ["a.m.", "p.m."]);
        $A -> lists:nth(Hour div 12 + 1, ["AM", "PM"]);
        $f -> [padded(Twelve, 1) | [[$:, padded(Minute, 2)] || Minute > 0]];
        $g -> padded(Twelve, 1);
        $G -> padded(Hour, 1);
        $h -> padded(Twelve, 2);
        $H -> padded(Hour, 2);
        $i -> padded(Minute, 2);
        $P when Hour =:= 0, Minute =:= 0 -> "midnight";
        $P when Hour =:= 12, Minute =:= 0 -> "noon";
        $P -> format_fields("f a", {Date, Time}, time);
        $s -> padded(trunc(Second), 2);
        $u -> padded(min(round((Second - trunc(Second)) * 1000000), 999999), 6);
        _ when Letter =:= $e; Date =:= none -> "";
        $O -> "+0000";
        $T -> "UTC";
        $Z -> "0"
    end.

date_letter(Letter, {Year, Month, Day} = Date, Time) ->
    case Letter of
        $b -> string:lowercase(date_letter($M, Date, Time));
        $d -> padded(Day, 2);
        $D -> lists:sublist(weekday_name(Date), 3);
        _ when Letter =:= $E; Letter =:= $F -> month_name(Month);
        $I -> [$0 || Time =/= none];
        $j -> padded(Day, 1);
        $l -> weekday_name(Date);
        $L -> repr(calendar:is_leap_year(Year));
        $m -> padded(Month, 2);
        $M -> lists:sublist(month_name(Month), 3);
        $n -> padded(Month, 1);
        $N when Month >= 3, Month =< 7 -> month_name(Month);
        $N when Month =:= 9 -> "Sept.";
        $N -> [date_letter($M, Date, Time), $.];
        $o -> padded(element(1, calendar:iso_week_number(Date)), 1);
        $r -> format_fields("D, d M Y H:i:s O", {Date, Time}, date);
        $S -> ordinal_suffix(Day);
        $t -> padded(calendar:last_day_of_the_month(Year, Month), 2);
        $U -> integer_to_list(seconds({Date, Time}) - seconds({{1970, 1, 1}, none}));
        $w -> padded(calendar:day_of_the_week(Date) rem 7, 1);
        $W -> padded(element(2, calendar:iso_week_number(Date)), 1);
        $y -> padded(Year rem 100, 2);
        $Y -> padded(Year, 1);
        $z -> padded((seconds({Date, none}) - seconds({{Year, 1, 1}, none})) div 86400 + 1, 1)
    end.

ordinal_suffix(N) when N rem 100 div 10 =:= 1; N rem 10 =:= 0; N rem 10 > 3 -> "th";
ordinal_suffix(N) -> lists:nth(N rem 10, ["st", "nd", "rd"]).

iso_8601(Date, none) -> format_fields("Y-m-d", {Date, none}, date);
iso_8601(none, {_, _, Second} = Time) when Second == trunc(Second) ->
    format_fields("H:i:s", {none, Time}, time);
iso_8601(none, Time) -> format_fields("H:i:s.u", {none, Time}, time);
iso_8601(Date, Time) -> [iso_8601(Date, none), $T, iso_8601(none, Time)].

month_name(Month) ->
    lists:nth(Month, [
        "January", "February", "March", "April", "May", "June",
        "July", "August", "September", "October", "November", "December"
    ]).

weekday_name(Date) ->
    Names = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"],
    lists:nth(calendar:day_of_the_week(Date), Names).

seconds({Date, none}) -> seconds({Date, {0, 0, 0}});
seconds({Date, {Hour, Minute, Second}}) ->
    calendar:datetime_to_gregorian_seconds({Date, {Hour, Minute, trunc(Second)}}).

filter_timesince(Value, Options) -> filter_timesince(Value, null, Options).

filter_timesince(Value, Now, Options) ->
    time_between(Value, filter_default(Now, current_time(Options))).

filter_timeuntil(Value, Options) -> filter_timeuntil(Value, null, Options).

filter_timeuntil(Value, Now, Options) ->
    time_between(filter_default(Now, current_time(Options)), Value).

time_between(Earlier, Later) ->
    case {moment(Earlier, [date]), moment(Later, [date])} of
        {{{First, _, _}, _} = From, {{Last, _, _}, _} = To} ->
            Seconds = seconds(To) - seconds(From) - 86400 * leap_days(First, Last),
            Days = [{365, "year"}, {30, "month"}, {7, "week"}, {1, "day"}],
            Units = [{N * 86400, Name} || {N, Name} <- Days] ++ [{3600, "hour"}, {60, "minute"}],
            utf8(duration(Seconds, Units));
        _ -> <<>>
    end.

%% Years count as 365 days, so Django takes out the leap days, in this approximation.
leap_days(First, Last) ->
    Before = fun(Year) -> (Year - 1) div 4 - (Year - 1) div 100 + (Year - 1) div 400 end,
    Days = Before(Last) - Before(First),
    case {calendar:is_leap_year(First), calendar:is_leap_year(Last)} of
        _ when Days =:= 0 -> 0;
        {true, _} -> Days - 1;
        {_, true} -> Days + 1;
        _ -> Days
    end.

duration(_, []) -> quantity(0, "minute");
duration(Seconds, [{Size, _} | Smaller]) when Seconds < Size -> duration(Seconds, Smaller);
duration(Seconds, [{Size, Name}, {Next, NextName} | _]) when Seconds rem Size >= Next ->
    [quantity(Seconds div Size, Name), ", ", quantity(Seconds rem Size div Next, NextName)];
duration(Seconds, [{Size, Name} | _]) -> quantity(Seconds div Size, Name).
