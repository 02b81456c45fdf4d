%% The operators of {% if %}. Where Python would raise, the answer is false.

%% Python counts True and False as numbers.
comparable(Value) ->
    case plain(Value) of
        true -> 1;
        false -> 0;
        Other -> Other
    end.

equal(Left, Right) when is_number(Left), is_number(Right); is_binary(Left), is_binary(Right) ->
    Left == Right;
equal([], Right) -> plain_text(Right) =:= plain_text([]) orelse Right =:= {list, []};
equal(Left, []) -> equal([], Left);
equal(Left, Right) ->
    case {comparable(Left), comparable(Right)} of
        {{list, As}, {list, Bs}} when is_list(As), is_list(Bs) -> all_equal(As, Bs);
        {{list, As}, _} when is_list(As) -> As =:= Right;
        {_, {list, Bs}} when is_list(Bs) -> Bs =:= Left;
        {A, B} when is_tuple(A), is_tuple(B) -> all_equal(tuple_to_list(A), tuple_to_list(B));
        {A, B} when is_map(A), is_map(B) -> all_equal(entries(A), entries(B));
        {A, B} -> A == B
    end.

all_equal([A | As], [B | Bs]) -> equal(A, B) andalso all_equal(As, Bs);
all_equal(As, Bs) -> As =:= Bs.

identical(Left, Right) -> plain(Left) =:= plain(Right).

%% One of less, same, greater and unordered.
order(Left, Right) when is_number(Left), is_number(Right); is_binary(Left), is_binary(Right) ->
    if
        Left < Right -> less;
        Left > Right -> greater;
        true -> same
    end;
order(Left, Right) ->
    case {comparable(Left), comparable(Right)} of
        {A, B} when is_number(A), is_number(B); is_binary(A), is_binary(B) -> order(A, B);
        {{list, As}, {list, Bs}} when is_list(As), is_list(Bs) -> order_items(As, Bs);
        {A, _} when is_binary(A), Right =:= [] -> order(A, plain_text(Right));
        {_, B} when is_binary(B), Left =:= [] -> order(plain_text(Left), B);
        {{list, As}, _} when is_list(As) -> unordered;
        {_, {list, Bs}} when is_list(Bs) -> unordered;
        {A, B} when is_tuple(A), is_tuple(B) -> order_items(tuple_to_list(A), tuple_to_list(B));
        _ -> unordered
    end.

order_items([A | As], [B | Bs]) ->
    case equal(A, B) of
        true -> order_items(As, Bs);
        false -> order(A, B)
    end;
order_items(As, Bs) -> order(length(As), length(Bs)).

less(Left, Right) -> order(Left, Right) =:= less.

greater(Left, Right) -> order(Left, Right) =:= greater.

at_most(Left, Right) -> lists:member(order(Left, Right), [less, same]).

at_least(Left, Right) -> lists:member(order(Left, Right), [greater, same]).

is_in(Needle, Haystack) -> membership(Needle, Haystack) =:= true.

not_in(Needle, Haystack) -> membership(Needle, Haystack) =:= false.

membership(Needle, Haystack) ->
    case {plain_text(Needle), measured(Haystack)} of
        {Part, Text} when is_binary(Part), is_binary(Text) ->
            Part =:= <<>> orelse contains(Text, Part);
        {Key, Map} when is_binary(Key), is_map(Map) -> maps:with(spellings(Key), Map) =/= #{};
        {_, Text} when is_binary(Text), not is_list(Haystack) -> unanswerable;
        {{list, _}, Map} when is_map(Map) -> unanswerable;
        {Key, Map} when is_map(Key), is_map(Map) -> unanswerable;
        _ ->
            case sequence(Haystack) of
                none -> unanswerable;
                Items -> lists:any(fun(Item) -> is_item_or_key(Needle, Item) end, Items)
            end
    end.

%% A proplist holds its keys, as a map does.
is_item_or_key(Needle, {Key, _} = Item) when Key =/= safe, Key =/= list ->
    equal(Needle, Key) orelse equal(Needle, Item);
is_item_or_key(Needle, Item) -> equal(Needle, Item).
