%% What the tags need while a page is rendered.

option(Name, Options, Default) when is_map(Options) -> maps:get(Name, Options, Default);
option(Name, Options, Default) -> proplists:get_value(Name, Options, Default).

with_option(Name, Value, Options) when is_map(Options) -> Options#{Name => Value};
with_option(Name, Value, Options) -> [{Name, Value} | Options].

with_locale(Locale, Options) -> with_option(locale, exported(Locale), Options).

forloop(Counter, Size, Parent) ->
    #{
        counter => Counter,
        counter0 => Counter - 1,
        revcounter => Size - Counter + 1,
        revcounter0 => Size - Counter,
        length => Size,
        first => Counter =:= 1,
        last => Counter =:= Size,
        parentloop => Parent
    }.

no_template(Name) -> error({no_template, Name}).

%% Moves a cycle on, and gives the place of its value, counted from 1.
next_in_cycle(Cycle, Size, Cycles) ->
    Place = maps:get(Cycle, Cycles, 0) rem Size + 1,
    {Place, Cycles#{Cycle => Place}}.

%% Tells whether an ifchanged tag last saw something else.
has_changed(Tag, Values, Seen) ->
    case Seen of
        #{Tag := Last} -> {not all_equal(Values, Last), Seen#{Tag := Values}};
        #{} -> {true, Seen#{Tag => Values}}
    end.

%% Gives Count when no test holds.
first_true(_, Count, Count) -> Count;
first_true(Test, Place, Count) ->
    case Test(Place) of
        true -> Place;
        false -> first_true(Test, Place + 1, Count)
    end.

first_truthy([]) -> <<>>;
first_truthy([Candidate | Values]) ->
    Value = called(Candidate),
    case truthy(Value) of
        true -> Value;
        false -> first_truthy(Values)
    end.

regroup(Value, KeyOf) -> {list, groups([{KeyOf(Item), Item} || Item <- loop_items(Value)])}.

groups([]) -> [];
groups([{Key, First} | Keyed]) ->
    {Members, Rest} = lists:splitwith(fun({Other, _}) -> equal(Key, Other) end, Keyed),
    [{grouper(Key), {list, [First | [Item || {_, Item} <- Members]]}} | groups(Rest)].

%% The atoms safe and list would give the pair another meaning.
grouper(Key) when is_atom(Key) -> plain(Key);
grouper(Key) -> Key.

deeper(Depth) when Depth >= 1000 -> error(includes_nested_too_deeply);
deeper(Depth) -> Depth + 1.

tag_static([Path], Options) ->
    Relative = string:trim(binary_to_list(text(Path)), leading, "/"),
    Quoted = percent_encode(list_to_binary(Relative), "/"),
    case tag_get_static_prefix([], Options) of
        Prefix when binary_part(Prefix, byte_size(Prefix), -1) =:= <<"/">>; Prefix =:= <<>> ->
            <<Prefix/binary, Quoted/binary>>;
        Prefix -> <<Prefix/binary, "/", Quoted/binary>>
    end.

tag_get_static_prefix(_, Options) -> utf8(option(static_prefix, Options, <<"/static/">>)).

%% A later value of a key replaces an earlier one where it stood, and None removes it.
tag_querystring(Arguments, _) ->
    Set = fun
        ({Key, null}, Pairs) -> lists:keydelete(Key, 1, Pairs);
        ({Key, _} = Pair, Pairs) -> lists:keystore(Key, 1, Pairs, Pair)
    end,
    Pairs = lists:foldl(Set, [], lists:flatmap(fun query_pairs/1, Arguments)),
    Encode = fun(Value) -> replace(percent_encode(text(Value), " "), <<" ">>, $+) end,
    Fields = [
        [Encode(Key), $=, Encode(Item)]
     || {Key, Value} <- Pairs, Item <- query_values(plain(Value)), Item =/= null
    ],
    <<$?, (joined($&, Fields))/binary>>.

query_pairs({Name, Value}) when is_atom(Name) -> [{atom_to_binary(Name), Value}];
query_pairs(Dictionary) ->
    case map_method(items, Dictionary) of
        {list, Pairs} -> Pairs;
        undefined -> error({not_a_dictionary, Dictionary})
    end.

query_values(Value) when is_tuple(Value); is_map(Value) -> items(Value);
query_values(Value) -> [Value].

lorem(Count, Unit, Order) ->
    Size =
        case to_integer(Count) of
            Integer when is_integer(Integer) -> checked_width(max(Integer, 0));
            _ -> 1
        end,
    Paragraphs = fun() -> [lorem_paragraph(N, Order) || N <- lists:seq(1, Size)] end,
    case Unit of
        words -> joined($\s, lorem_words(Size, Order));
        text -> joined("\n\n", Paragraphs());
        html -> joined("\n\n", [["<p>", Text, "</p>"] || Text <- Paragraphs()])
    end.

lorem_words(Size, Order) ->
    Words = string:lexemes(lowercase(lorem_paragraph(1, common)), " ,."),
    Opening = [Word || Order =:= common, Word <- lists:sublist(Words, min(Size, 19))],
    Opening ++ [random_item(Words) || _ <- lists:seq(1, Size - length(Opening))].

lorem_paragraph(1, common) ->
    <<
        "Lorem ipsum dolor sit amet, consectetur adipisicing elit, sed do eiusmod tempor "
        "incididunt ut labore et dolore magna aliqua. Ut enim ad minim veniam, quis nostrud "
        "exercitation ullamco laboris nisi ut aliquip ex ea commodo consequat. Duis aute irure "
        "dolor in reprehenderit in voluptate velit esse cillum dolore eu fugiat nulla pariatur. "
        "Excepteur sint occaecat cupidatat non proident, sunt in culpa qui officia deserunt "
        "mollit anim id est laborum."
    >>;
lorem_paragraph(_, _) ->
    Sentence = fun() -> filter_capfirst(joined($\s, lorem_words(6 + rand:uniform(12), random))) end,
    joined($\s, [[Sentence(), $.] || _ <- lists:seq(0, rand:uniform(3))]).
