%% The dots of `user.address.0`.

%% Finds a key that is spelled as an atom, a binary or a string.
find(Key, Binary, Map) when is_map(Map) ->
    case Map of
        #{Key := Value} -> called(Value);
        #{Binary := Value} -> called(Value);
        #{} -> called(maps:get(atom_to_list(Key), Map, undefined))
    end;
find(Key, Binary, List) when is_list(List) ->
    case lists:keyfind(Key, 1, List) of
        {_, Value} -> called(Value);
        _ -> find_first([Binary, atom_to_list(Key)], List)
    end;
find(Key, Binary, {List}) when is_list(List) -> find(Key, Binary, List);
find(Key, _, Tuple) when tuple_size(Tuple) > 1 -> find_in_tuple(Key, Tuple);
find(Key, _, Fun) when is_function(Fun, 1) -> called(Fun(Key));
find(Key, Binary, Fun) when is_function(Fun, 0) -> find(Key, Binary, Fun());
find(_, _, _) -> undefined.

find_in_tuple(Key, Tuple) ->
    case record_fields(element(1, Tuple), tuple_size(Tuple)) of
        #{Key := Place} -> called(element(Place, Tuple));
        #{} -> find_in_collection(Key, Tuple)
    end.

%% The place of each field. The compiler adds a clause for each record that it is told of.
record_fields(_, _) -> #{}.

%% For a dialect in which further tuples hold keys.
find_in_collection(_, _) -> undefined.

find_first([], _) -> undefined;
find_first([Key | Keys], List) ->
    case lists:keyfind(Key, 1, List) of
        {_, Value} -> called(Value);
        _ -> find_first(Keys, List)
    end.

called(Fun) when is_function(Fun, 0) -> Fun();
called(Value) -> Value.

%% Finds a key that is known only as text, without making an atom of it.
find_key(Key, Pairs) -> find_any(spellings(Key), Pairs).

find_any(Keys, Map) when is_map(Map) -> find_first(Keys, maps:to_list(maps:with(Keys, Map)));
find_any(Keys, List) when is_list(List) -> find_first(Keys, List);
find_any(Keys, {List}) when is_list(List) -> find_first(Keys, List);
find_any([Key | _], Tuple) when tuple_size(Tuple) > 1 -> find_in_tuple(Key, Tuple);
find_any(_, _) -> undefined.

%% An atom that does not exist is the key of nothing.
spellings(Text) ->
    Spellings = [Text, characters(Text), {safe, Text}],
    try binary_to_existing_atom(Text) of
        Atom -> [Atom | Spellings]
    catch
        error:_ -> Spellings
    end.

nth(Index, Map) when is_map(Map) -> find_any(spellings(integer_to_binary(Index)) ++ [Index], Map);
nth(Index, Value) ->
    case sequence(Value) of
        none -> undefined;
        Items -> nth_item(Index, Items)
    end.

nth_item(_, []) -> undefined;
nth_item(0, [Item | _]) -> called(Item);
nth_item(Index, [_ | Items]) -> nth_item(Index - 1, Items).

%% A key of that name wins over what Python would find on the object.
find_or(Fallback, Name, Binary, Value) ->
    case find(Name, Binary, Value) of
        undefined -> Fallback(Name, Value);
        Found -> Found
    end.

map_method(Name, Map) when is_map(Map) -> entries_method(Name, entries(Map));
map_method(Name, List) when is_list(List) ->
    case is_proplist(List) of
        true -> entries_method(Name, [{plain_text(Key), Value} || {Key, Value} <- List]);
        false -> undefined
    end;
map_method(Name, {List}) when is_list(List) -> map_method(Name, List);
map_method(_, _) -> undefined.

entries_method(items, Entries) -> {list, Entries};
entries_method(keys, Entries) -> {list, [Key || {Key, _} <- Entries]};
entries_method(values, Entries) -> {list, [Value || {_, Value} <- Entries]}.

text_method(_, undefined) -> undefined;
text_method(Name, Value) ->
    case {Name, plain_text(Value)} of
        {_, Other} when not is_binary(Other) -> undefined;
        {upper, Text} -> uppercase(Text);
        {lower, Text} -> lowercase(Text);
        {capitalize, Text} -> capitalize(Text);
        {strip, Text} -> strip(Text);
        {lstrip, Text} -> strip_start(Text);
        {rstrip, Text} -> strip_end(Text);
        {split, Text} -> {list, words(Text)};
        {splitlines, Text} -> {list, lines(Text)}
    end.

title_method(_, undefined) -> undefined;
title_method(title, Value) ->
    case plain(Value) of
        Text when is_binary(Text) -> utf8(title_case(Text));
        _ -> undefined
    end.

group_field(grouper, {Grouper, {list, _}}) -> Grouper;
group_field(list, {_, {list, _} = Members}) -> Members;
group_field(_, _) -> undefined.

date_field(Name, Value) ->
    case {Name, moment(Value, [date, time])} of
        {date, {{_, _, _} = Date, {_, _, _}}} -> Date;
        {time, {{_, _, _}, {_, _, _} = Time}} -> Time;
        {weekday, {{_, _, _} = Date, _}} -> calendar:day_of_the_week(Date) - 1;
        {isoweekday, {{_, _, _} = Date, _}} -> calendar:day_of_the_week(Date);
        {year, {{Year, _, _}, _}} -> Year;
        {month, {{_, Month, _}, _}} -> Month;
        {day, {{_, _, Day}, _}} -> Day;
        {hour, {_, {Hour, _, _}}} -> Hour;
        {minute, {_, {_, Minute, _}}} -> Minute;
        {second, {_, {_, _, Second}}} -> trunc(Second);
        _ -> undefined
    end.
