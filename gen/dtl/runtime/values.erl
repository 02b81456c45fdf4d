%% How Erlang terms stand for Django's values.

%% One form for each kind of value: text is a binary, and a list is {list, Items}.
plain(Value) when is_binary(Value); is_number(Value); is_boolean(Value); Value =:= null -> Value;
plain(undefined) -> <<>>;
plain(Atom) when is_atom(Atom) -> atom_to_binary(Atom);
plain({safe, Text}) when is_binary(Text) -> Text;
plain({safe, Text}) when is_list(Text) -> string_text(Text);
plain({text_or_items, Text, _}) -> Text;
plain(List) when is_list(List) ->
    case List =/= [] andalso is_string(List) of
        true -> string_text(List);
        false -> {list, List}
    end;
plain({Pairs} = Tuple) when is_list(Pairs) ->
    case is_proplist(Pairs) of
        true -> maps:from_list(lists:reverse(Pairs));
        false -> Tuple
    end;
plain(Fun) when is_function(Fun, 0) -> plain(Fun());
plain(Other) -> Other.

%% Like plain/1, where [] is "" if it can be.
plain_text(Value) ->
    case is_empty_string(Value) of
        true -> <<>>;
        false -> plain(Value)
    end.

is_empty_string(Value) -> Value =:= [] andalso is_string([]).

is_string(List) -> io_lib:printable_unicode_list(List).

string_text(List) -> utf8(List).

utf8(Characters) ->
    case unicode:characters_to_binary(Characters) of
        Text when is_binary(Text) -> Text;
        _ -> error({not_unicode, Characters})
    end.

characters(Text) ->
    case unicode:characters_to_list(Text) of
        Characters when is_list(Characters) -> Characters;
        _ -> error({not_unicode, Text})
    end.

is_safe({safe, Text}) -> is_binary(Text) orelse is_list(Text);
is_safe(_) -> false.

%% The result of a filter that adds no markup is safe if its input was.
as_safe_as(Input, Result) ->
    case is_safe(Input) of
        true -> {safe, text(Result)};
        false -> Result
    end.

%% A missing value is None in a condition, "" in a binding, and an error as a filter's argument.
or_none(undefined) -> null;
or_none(Value) -> Value.

or_empty(undefined) -> <<>>;
or_empty(Value) -> Value.

or_default(undefined, Default) -> Default;
or_default(Value, _) -> Value.

required(Name, undefined) -> error({missing_variable, Name});
required(_, Value) -> Value.

truthy(Value) when is_boolean(Value) -> Value;
truthy(Text) when is_binary(Text) -> byte_size(Text) > 0;
truthy(Value) when Value =:= undefined; Value =:= null; Value =:= '' -> false;
truthy(Number) when is_number(Number) -> Number /= 0;
truthy({safe, Text}) when is_binary(Text); is_list(Text) -> not string:is_empty(Text);
truthy({text_or_items, Text, _}) -> Text =/= <<>>;
truthy(Empty) when Empty =:= {list, []}; Empty =:= {[]} -> false;
truthy(Fun) when is_function(Fun, 0) -> truthy(Fun());
truthy(Value) -> Value =/= [] andalso Value =/= {} andalso Value =/= #{}.

%% What a loop over the value visits, or none. A list is never text here.
sequence(List) when is_list(List) -> List;
sequence({text_or_items, _, Items}) when length(Items) >= 0 -> Items;
sequence({[{_, _} | _] = Pairs}) -> [plain_text(Key) || {Key, _} <- Pairs];
sequence(Fun) when is_function(Fun, 0) -> sequence(Fun());
sequence(Value) ->
    case plain(Value) of
        Text when is_binary(Text) -> [<<C/utf8>> || C <- characters(Text)];
        {list, List} when is_list(List) -> List;
        Tuple when is_tuple(Tuple) -> tuple_to_list(Tuple);
        Map when is_map(Map) -> [Key || {Key, _} <- entries(Map)];
        _ -> none
    end.

items(Value) ->
    case sequence(Value) of
        none -> error({not_a_sequence, Value});
        Items -> Items
    end.

loop_items(List) when is_list(List) -> List;
loop_items(null) -> [];
loop_items(Value) -> items(Value).

unpack(Size, Tuple) when tuple_size(Tuple) =:= Size, element(1, Tuple) =/= text_or_items -> Tuple;
unpack(Size, Value) ->
    case sequence(Value) of
        Items when length(Items) =:= Size -> list_to_tuple(Items);
        _ -> error({cannot_unpack, Size, Value})
    end.

%% A map has no order of its own, so its entries come in the order of their keys.
entries(Map) -> lists:keysort(1, [{plain_text(Key), Value} || {Key, Value} <- maps:to_list(Map)]).

is_proplist(List) -> lists:all(fun({_, _}) -> true; (_) -> false end, List).

%% Like plain/1, for what is counted, cut or searched. Splitting a text gives a flat list of
%% binaries, so here a library's list of that kind is a list.
measured({text_or_items, Text, Items}) when length(Items) > 0 ->
    case lists:all(fun is_binary/1, Items) of
        true -> {list, Items};
        false -> Text
    end;
measured(Value) -> plain(Value).

%% The number of characters or items, or none.
count(Value) ->
    case measured(Value) of
        Text when is_binary(Text) -> length(characters(Text));
        {list, List} when is_list(List) -> length(List);
        Tuple when is_tuple(Tuple) -> tuple_size(Tuple);
        Map when is_map(Map) -> map_size(Map);
        _ -> none
    end.
