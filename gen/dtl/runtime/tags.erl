%% What the tags need while a page is rendered.

option(Name, Options, Default) when is_map(Options) -> maps:get(Name, Options, Default);
option(Name, Options, Default) -> proplists:get_value(Name, Options, Default).

with_locale(Locale, Options) when is_map(Options) -> Options#{locale => exported(Locale)};
with_locale(Locale, Options) -> [{locale, exported(Locale)} | Options].

forloop(Counter, Size, Parent) ->
    #{
        counter => Counter,
        counter0 => Counter - 1,
        revcounter => Size - Counter + 1,
        revcounter0 => Size - Counter,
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

%% A value as a library's function receives it.
exported(undefined) -> <<>>;
exported({safe, Text}) when is_binary(Text) -> Text;
exported({list, List}) when is_list(List) -> List;
exported(Value) -> Value.

%% Where text is wanted, an iolist from a library is text and not a list of its parts.
library_text(List) when is_list(List) ->
    try lists:all(fun is_integer/1, List) orelse utf8(List) of
        true -> List;
        Text -> Text
    catch
        error:_ -> List
    end;
library_text(Value) -> Value.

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
