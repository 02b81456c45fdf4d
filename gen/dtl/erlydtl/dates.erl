%% ErlyDTL's dates, which are in local time and have their words translated.

current_time(Options) -> option(now, Options, calendar:local_time()).

formatted_now(Format, Options) -> erlydtl_date(current_time(Options), Format, Options).

erlydtl_date(Value, Options) -> erlydtl_date(Value, <<"F j, Y">>, Options).

erlydtl_date(Value, Format, Options) ->
    case date_and_time(Value) of
        none -> <<>>;
        Moment -> utf8(local_fields(characters(text(Format)), Moment, Options))
    end.

erlydtl_time(Value, Options) -> erlydtl_time(Value, <<"f a">>, Options).

erlydtl_time(Value, Format, _) -> erlydtl_date(Value, Format, []).

date_and_time(Value) ->
    case moment(Value, [date]) of
        {Date, none} -> {Date, {0, 0, 0}};
        Other -> Other
    end.

local_fields([], _, _) -> [];
local_fields([$\\, C | Rest], Moment, Options) -> [C | local_fields(Rest, Moment, Options)];
local_fields([C | Rest], Moment, Options) ->
    [local_field(C, Moment, Options) | local_fields(Rest, Moment, Options)].

local_field($r, Moment, _) -> local_fields("D, j M Y H:i:s O", Moment, []);
local_field($P, {_, {Hour, Minute, _}} = Moment, Options) when Hour rem 12 > 0; Minute > 0 ->
    local_fields("f a", Moment, Options);
local_field($Z, Moment, _) -> integer_to_list(utc_offset(Moment));
local_field(C, Moment, _) when C =:= $O; C =:= $T ->
    Minutes = utc_offset(Moment) div 60,
    Sign = if Minutes < 0 -> $-; true -> $+ end,
    [Sign, padded(abs(Minutes) div 60, 2), padded(abs(Minutes) rem 60, 2)];
local_field(C, _, _) when C =:= $e; C =:= $u -> C;
local_field(C, Moment, Options) ->
    Field = characters(format_fields([C], Moment, date)),
    Locale = option(locale, Options, default),
    case lists:member(C, "aAbDFlMP") of
        true -> in_locale(Field, Locale, Options, Field);
        false when C =:= $E -> in_locale(Field, {Locale, <<"alt. month">>}, Options, Field);
        false when C =:= $N -> in_locale(Field, {Locale, <<"abbrev. month">>}, Options, Field);
        false -> Field
    end.

%% In the hour that a change to summer time skips, the clock has no offset.
utc_offset({Date, {Hour, Minute, _}}) ->
    Local = {Date, {Hour, Minute, 0}},
    hd([seconds(Local) - seconds(Utc) || Utc <- calendar:local_time_to_universal_time_dst(Local)] ++
        [0]).

erlydtl_timesince(Value, Options) -> erlydtl_timesince(Value, current_time(Options), Options).

erlydtl_timesince(From, To, _) ->
    Days = [{365, "year"}, {30, "month"}, {7, "week"}, {1, "day"}],
    Short = [{3600, "hour"}, {60, "minute"}, {1, "second"}],
    Units = [{N * 86400, Name} || {N, Name} <- Days] ++ Short,
    case span_terms(seconds(date_and_time(To)) - seconds(date_and_time(From)), Units) of
        [] -> <<"0 minutes">>;
        Terms -> with_plain_spaces(utf8(lists:join(", ", lists:sublist(Terms, 2))))
    end.

erlydtl_timeuntil(Value, Options) -> erlydtl_timesince(current_time(Options), Value, Options).

erlydtl_timeuntil(To, From, Options) -> erlydtl_timesince(From, To, Options).

span_terms(Seconds, _) when Seconds =< 0 -> [];
span_terms(Seconds, [{Size, Name} | Smaller]) ->
    [quantity(Seconds div Size, Name) || Seconds >= Size] ++ span_terms(Seconds rem Size, Smaller).
