%% What ErlyDTL makes of Erlang terms. Most of these replace the runtime's functions of their names.

%% Every list is shown as an iolist, and any other term as Erlang writes it.
text(Text) when is_binary(Text) -> Text;
text(undefined) -> <<>>;
text(Atom) when is_atom(Atom) -> atom_to_binary(Atom);
text(Integer) when is_integer(Integer) -> integer_to_binary(Integer);
text(List) when is_list(List) -> string_text(List);
text({safe, Text}) when is_binary(Text); is_list(Text) -> text(Text);
text({list, List}) when is_list(List) -> string_text(List);
text(Fun) when is_function(Fun, 0) -> text(Fun());
text(Other) -> utf8(io_lib:format("~0tp", [Other])).

shown(Value) -> text(Value).

apostrophe() -> <<"&#039;">>.

%% The integers are bytes if that gives UTF-8, and otherwise characters.
string_text(List) ->
    Parts = text_parts(List),
    try
        Bytes = iolist_to_binary(Parts),
        Bytes = unicode:characters_to_binary(Bytes)
    catch
        error:_ -> utf8(Parts)
    end.

text_parts([C | Rest]) when is_integer(C) -> [C | text_parts(Rest)];
text_parts([List | Rest]) when is_list(List) -> [text_parts(List) | text_parts(Rest)];
text_parts([Other | Rest]) -> [text(Other) | text_parts(Rest)];
text_parts(Tail) -> Tail.

is_string(List) ->
    io_lib:printable_unicode_list(List) orelse
        io_lib:latin1_char_list(List) andalso
            io_lib:printable_unicode_list(unicode:characters_to_list(list_to_binary(List))).

unmarked({safe, Text}) when is_binary(Text) -> Text;
unmarked(Value) -> Value.

library_text(Value) -> Value.

%% A missing value is undefined in every place.
exported(Value) -> untagged(Value).

or_none(Value) -> Value.

or_empty(Value) -> Value.

required(_, Value) -> Value.

truthy(Value) when is_boolean(Value) -> Value;
truthy(Value) -> not lists:member(untagged(Value), [undefined, null, 0, [], <<>>, "0", <<"0">>]).

%% Atoms, integers and strings of either kind are equal if they are spelled the same.
equal(Left, Right) -> Left =:= Right orelse spelling(Left) =:= spelling(Right).

spelling(Atom) when is_atom(Atom) -> atom_to_binary(Atom);
spelling(Integer) when is_integer(Integer) -> integer_to_binary(Integer);
spelling(Value) -> untagged(plain_text(Value)).

order(Left, Right) ->
    case {numeric(Left), numeric(Right)} of
        {A, B} when A < B -> less;
        {A, B} when A > B -> greater;
        _ -> same
    end.

%% The number that a string spells, or else its text.
numeric(Value) when is_number(Value); is_atom(Value) -> Value;
numeric(Value) ->
    Plain = untagged(plain_text(Value)),
    try
        binary_to_integer(Plain)
    catch
        error:badarg ->
            try binary_to_float(Plain) catch error:badarg -> Plain end
    end.

find_in_collection(Key, Dict) when element(1, Dict) =:= dict, tuple_size(Dict) =:= 9 ->
    case dict:find(Key, Dict) of
        {ok, Value} -> called(Value);
        error -> undefined
    end;
find_in_collection(Key, Tree) when
    tuple_size(Tree) =:= 2, is_integer(element(1, Tree)), tuple_size(element(2, Tree)) =:= 4
->
    case gb_trees:lookup(Key, Tree) of
        {value, Value} -> called(Value);
        none -> undefined
    end;
find_in_collection(_, _) -> undefined.

item_at(Index, Value, ListsFromZero, TuplesFromZero) ->
    From = fun(true) -> Index; (_) -> Index - 1 end,
    case untagged(Value) of
        List when is_list(List) -> nth_item(From(ListsFromZero), List);
        Dict when element(1, Dict) =:= dict, tuple_size(Dict) =:= 9 ->
            find_in_collection(Index, Dict);
        Tuple when is_tuple(Tuple) -> nth_item(From(TuplesFromZero), tuple_to_list(Tuple));
        Map when is_map(Map) -> nth(Index, Map);
        _ -> undefined
    end.
