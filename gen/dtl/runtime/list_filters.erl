%% Filters on sequences.

filter_length(Value) ->
    case count(Value) of
        none -> 0;
        Count -> Count
    end.

filter_length_is(Value, Length) ->
    case {count(Value), to_integer(Length)} of
        {Count, Expected} when is_integer(Count), is_integer(Expected) -> Count =:= Expected;
        _ -> <<>>
    end.

%% The items of a list or tuple, or the characters of text.
indexed(Map) when is_map(Map) -> error({not_a_sequence, Map});
indexed(Value) -> items(Value).

filter_first(<<First/utf8, _/binary>>) -> <<First/utf8>>;
filter_first(Value) ->
    case indexed(Value) of
        [] -> <<>>;
        [First | _] -> First
    end.

filter_last(Value) -> as_safe_as(Value, lists:last([<<>> | indexed(Value)])).

filter_random(Value) ->
    case indexed(Value) of
        [] -> error({empty_sequence, Value});
        Items -> as_safe_as(Value, random_item(Items))
    end.

random_item(Items) -> lists:nth(rand:uniform(length(Items)), Items).

%% With escaping off, Django joins only text, and escapes the separator all the same.
filter_join(Value, Separator, Autoescape) ->
    Items = sequence(Value),
    case Items =/= none andalso (Autoescape orelse lists:all(fun is_text/1, Items)) of
        true ->
            Parts = [escaped_text(Item, Autoescape) || Item <- Items],
            {safe, joined(escaped_text(Separator, true), Parts)};
        false -> Value
    end.

is_text(Value) -> is_binary(plain_text(Value)).

filter_safeseq(Value) -> as_safe_as(Value, {list, [{safe, text(Item)} || Item <- items(Value)]}).

filter_slice(Value, Argument) ->
    Bounds = [slice_part(Part) || Part <- split(text(Argument), <<":">>)],
    case {slice_bounds(Bounds), lists:member(bad_text, Bounds), measured(Value)} of
        {Slice, IsBad, _} when Slice =:= none; IsBad -> Value;
        {_, _, _} when Value =:= [] -> Value;
        {Slice, _, Text} when is_binary(Text), is_list(Value) -> slice(Value, Slice);
        {Slice, _, Text} when is_binary(Text) ->
            as_safe_as(Value, utf8(slice(characters(Text), Slice)));
        {Slice, _, {list, List}} when is_list(List) -> {list, slice(List, Slice)};
        {Slice, _, Tuple} when is_tuple(Tuple) -> list_to_tuple(slice(tuple_to_list(Tuple), Slice));
        _ -> Value
    end.

slice_part(<<>>) -> none;
slice_part(Text) -> to_integer(Text).

slice_bounds([Stop]) -> {none, Stop, 1};
slice_bounds([Start, Stop]) -> {Start, Stop, 1};
slice_bounds([Start, Stop, none]) -> {Start, Stop, 1};
slice_bounds([Start, Stop, Step]) when Step =/= 0 -> {Start, Stop, Step};
slice_bounds(_) -> none.

%% Going backwards is going forwards over the reversed items.
slice(Items, {Start, Stop, Step}) when Step < 0 ->
    slice(lists:reverse(Items), {mirrored(Start), mirrored(Stop), -Step});
slice(Items, {Start, Stop, Step}) when Step > 1 ->
    Run = slice(Items, {Start, Stop, 1}),
    [Item || {Place, Item} <- lists:enumerate(0, Run), Place rem Step =:= 0];
slice(Items, {Start, Stop, 1}) ->
    Length = length(Items),
    From = slice_bound(Start, Length, 0),
    To = slice_bound(Stop, Length, Length),
    lists:sublist(lists:nthtail(From, Items), max(To - From, 0)).

mirrored(none) -> none;
mirrored(Index) -> -1 - Index.

slice_bound(none, _, Default) -> Default;
slice_bound(Index, Length, _) when Index < 0 -> max(Length + Index, 0);
slice_bound(Index, Length, _) -> min(Index, Length).

filter_dictsort(Value, Key) -> sort_by(Value, sort_path(plain(Key)), greater).

filter_dictsortreversed(Value, Key) -> sort_by(Value, sort_path(plain(Key)), less).

%% The spellings of each name between the dots. One that starts with an underscore has none.
sort_path(Text) when is_binary(Text) ->
    Public = fun(<<"_", _/binary>>) -> []; (Name) -> spellings(Name) end,
    lists:map(Public, split(Text, <<".">>));
sort_path(Index) -> Index.

%% The sort is stable in both directions. Keys that are missing or have no order give "".
sort_by(Value, Key, Misplaced) ->
    InOrder = fun({A, _}, {B, _}) -> sortable(order(A, B), unordered) =/= Misplaced end,
    try
        Keyed = [{sort_key(Key, Item), Item} || Item <- sortable(sequence(Value), none)],
        {list, [Item || {_, Item} <- lists:sort(InOrder, Keyed)]}
    catch
        throw:unsortable -> <<>>
    end.

sortable(Failure, Failure) -> throw(unsortable);
sortable(Value, _) -> Value.

sort_key(Index, Item) when is_integer(Index), Index < 0, not is_map(Item) ->
    sort_key(-1 - Index, lists:reverse(sortable(sequence(Item), none)));
sort_key(Index, Item) when is_integer(Index) ->
    sortable(sequence(Item), none),
    required(Index, nth(Index, Item));
sort_key(Path, Item) when is_list(Path) ->
    lists:foldl(fun(Keys, Value) -> sortable(find_any(Keys, Value), undefined) end, Item, Path);
sort_key(_, _) -> throw(unsortable).

filter_unordered_list(Value, Autoescape) ->
    {safe, joined($\n, list_elements(items(Value), <<"\t">>, Autoescape))}.

list_elements([], _, _) -> [];
list_elements([Item | Rest], Indent, Autoescape) ->
    {Children, Siblings} = list_children(Rest),
    Nested = nested_list(list_elements(Children, [Indent, $\t], Autoescape), Indent),
    Element = [Indent, "<li>", escaped_text(Item, Autoescape), Nested, "</li>"],
    [Element | list_elements(Siblings, Indent, Autoescape)].

list_children([]) -> {[], []};
list_children([Next | Rest]) ->
    case is_tuple(plain(Next)) of
        true -> {sequence(Next), Rest};
        false -> {[], [Next | Rest]}
    end.

nested_list([], _) -> [];
nested_list(Elements, Indent) ->
    [$\n, Indent, "<ul>\n", lists:join($\n, Elements), $\n, Indent, "</ul>\n", Indent].
