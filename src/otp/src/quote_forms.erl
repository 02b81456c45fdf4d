%% @doc Takes forms to `quotec transform' and back, with their annotations.
%%
%% A form travels with a blank text that has its lines and columns, and each of its annotations as
%% an offset in that text. quotec's transform.hpp describes the request and the reply.
-module(quote_forms).

-export([request/2, merge/2]).
-export_type([form/0]).

-type form() :: erl_parse:abstract_form() | erl_parse:form_info().
-type offset() :: non_neg_integer().
%% The offset at which each line starts.
-type starts() :: #{erl_anno:line() => offset()}.

-spec request(file:filename(), [form()]) -> binary().
request(Path, Forms) ->
    Name = unicode:characters_to_binary(Path, unicode, file:native_name_encoding()),
    term_to_binary({Name, entries(Forms, unicode:characters_to_binary(Path))}).

-spec entries([form()], binary()) -> [tuple()].
entries([], _) -> [];
entries([{attribute, _, file, {File, _}} | Forms], _) ->
    entries(Forms, unicode:characters_to_binary(File));
entries([Form | Forms], File) -> [entry(Form, File) || is_sent(Form)] ++ entries(Forms, File).

-spec is_sent(form()) -> boolean().
is_sent({attribute, _, Name, _}) -> Name =/= file;
is_sent(Form) -> element(1, Form) =:= function.

-spec entry(form(), binary()) -> tuple().
entry(Form, File) ->
    {FirstLine, Starts, Blank} = layout(Form),
    Term =
        case erl_parse:map_anno(fun(Place) -> erl_anno:new(offset(Place, Starts)) end, Form) of
            {attribute, Offset, macro, Call} -> {macro, Offset, call_as_code(Call, Offset)};
            Numbered -> Numbered
        end,
    {File, FirstLine, Blank, Term}.

-spec layout(form()) -> {erl_anno:line(), starts(), string()}.
layout(Form) ->
    Widen = fun(Place, Widths) ->
        Line = erl_anno:line(Place),
        Widths#{Line => max(column(Place), maps:get(Line, Widths, 0))}
    end,
    [{First, _} | _] = Lines = lists:sort(maps:to_list(erl_parse:fold_anno(Widen, #{}, Form))),
    Add = fun({Line, Width}, {Last, Size, Starts}) ->
        Start = Size + Line - Last,
        Text = lists:duplicate(Line - Last, $\n) ++ lists:duplicate(Width, $\s),
        {Text, {Line, Start + Width, Starts#{Line => Start}}}
    end,
    {Texts, {_, _, Starts}} = lists:mapfoldl(Add, {First, 0, #{}}, Lines),
    {First, Starts, lists:append(Texts)}.

-spec column(erl_anno:anno()) -> pos_integer().
column(Place) ->
    case erl_anno:column(Place) of
        undefined -> 1;
        Column -> Column
    end.

-spec offset(erl_anno:anno(), starts()) -> offset().
offset(Place, Starts) -> map_get(erl_anno:line(Place), Starts) + column(Place) - 1.

%% An attribute's value no longer tells "A" from [65], but a list of arguments is never a string.
-spec call_as_code(term(), erl_anno:anno()) -> erl_parse:abstract_expr().
call_as_code({Module, Function, Arguments}, At) ->
    {tuple, At, [as_code(Module, At), as_code(Function, At), list_as_code(Arguments, At)]};
call_as_code(Other, At) ->
    as_code(Other, At).

-spec as_code(term(), erl_anno:anno()) -> erl_parse:abstract_expr().
as_code([_ | _] = List, At) ->
    case io_lib:printable_unicode_list(List) of
        true -> {string, At, List};
        false -> list_as_code(List, At)
    end;
as_code(Tuple, At) when is_tuple(Tuple) ->
    {tuple, At, [as_code(Element, At) || Element <- tuple_to_list(Tuple)]};
as_code(Map, At) when is_map(Map) ->
    Field = fun({Key, Value}) -> {map_field_assoc, At, as_code(Key, At), as_code(Value, At)} end,
    {map, At, lists:map(Field, maps:to_list(Map))};
as_code(Term, At) ->
    erl_parse:abstract(Term, erl_anno:line(At)).

-spec list_as_code(term(), erl_anno:anno()) -> erl_parse:abstract_expr().
list_as_code([Head | Tail], At) -> {cons, At, as_code(Head, At), list_as_code(Tail, At)};
list_as_code(Tail, At) -> as_code(Tail, At).

%% @doc The forms of a reply, among those of the request that were not sent.
-spec merge([form()], [{pos_integer(), term()}]) -> [form()].
merge(Forms, Entries) ->
    Sent = list_to_tuple(lists:filter(fun is_sent/1, Forms)),
    {Results, _} = lists:mapfoldr(
        fun({Index, Result}, {Later, Known}) ->
            {Form, Places} = restored(Result, Index, Sent, Known),
            %% An attribute that a macro made may have moved ahead of earlier forms.
            Position = min(Index, Later),
            {{Position, Form}, {Position, Places}}
        end,
        {tuple_size(Sent), #{}},
        Entries
    ),
    interleave(Forms, 1, Results).

%% What is known of a form that was sent: its annotations, and its numbered nodes.
-type origin() :: {#{offset() => erl_anno:anno()}, #{{atom(), integer()} => tuple()}}.
-type origins() :: #{Index :: pos_integer() => origin()}.

-spec restored(same | form(), pos_integer(), tuple(), origins()) -> {form(), origins()}.
restored(same, Index, Sent, Known) ->
    {element(Index, Sent), Known};
restored(Numbered, Index, Sent, Known) when is_map_key(Index, Known) ->
    {Places, Nodes} = map_get(Index, Known),
    Restore = fun(Annotation) ->
        Number = erl_anno:line(Annotation),
        Place = maps:get(Number div 2, Places, element(2, element(Index, Sent))),
        case Number rem 2 of
            0 -> Place;
            1 -> erl_anno:set_generated(true, Place)
        end
    end,
    {erl_parse:map_anno(Restore, aligned(Numbered, none, Nodes)), Known};
restored(Numbered, Index, Sent, Known) ->
    restored(Numbered, Index, Sent, Known#{Index => origin(element(Index, Sent))}).

-spec origin(form()) -> origin().
origin(Form) ->
    {_, Starts, _} = layout(Form),
    Note = fun(Place, Places) ->
        Offset = offset(Place, Starts),
        {erl_anno:new(2 * Offset), Places#{Offset => Place}}
    end,
    case erl_parse:mapfold_anno(Note, #{}, Form) of
        {{function, _, _, _, _} = Numbered, Places} -> {Places, nodes_in(Numbered, #{})};
        {_, Places} -> {Places, #{}}
    end.

%% Of two with one key, the outer holds.
-spec nodes_in(term(), map()) -> map().
nodes_in(Node, Nodes) when is_integer(element(2, Node)) ->
    (nodes_in(tuple_to_list(Node), Nodes))#{{element(1, Node), element(2, Node)} => Node};
nodes_in(Tuple, Nodes) when is_tuple(Tuple) -> nodes_in(tuple_to_list(Tuple), Nodes);
nodes_in(List, Nodes) when is_list(List) -> lists:foldl(fun nodes_in/2, Nodes, List);
nodes_in(_, Nodes) -> Nodes.

%% quotec has no node for the end of a list, a record's field name and a few more. They get their
%% places back from `Old', the part of the original that stands where `New' does.
-spec aligned(term(), term(), map()) -> term().
aligned(New, _, Nodes) when map_size(Nodes) =:= 0 ->
    New;
aligned(New, Old, Nodes) when is_integer(element(2, New)) ->
    [Tag, Number | Parts] = tuple_to_list(New),
    Candidates = [Old, maps:get({Tag, Number}, Nodes, none)],
    case [Model || Number rem 2 =:= 0, Model <- Candidates, stands_for(New, Model)] of
        [Model | _] ->
            [_, Own | OldParts] = tuple_to_list(Model),
            list_to_tuple([Tag, Own | aligned(Parts, OldParts, Nodes)]);
        [] ->
            list_to_tuple([Tag, Number | aligned(Parts, none, Nodes)])
    end;
aligned(New, Old, Nodes) when is_tuple(New), is_tuple(Old) ->
    list_to_tuple(aligned(tuple_to_list(New), tuple_to_list(Old), Nodes));
aligned(New, _, Nodes) when is_tuple(New) ->
    list_to_tuple(aligned(tuple_to_list(New), none, Nodes));
aligned(New, Old, Nodes) when length(New) =:= length(Old) ->
    lists:zipwith(fun(Part, OldPart) -> aligned(Part, OldPart, Nodes) end, New, Old);
aligned(New, _, Nodes) when is_list(New) ->
    [aligned(Part, none, Nodes) || Part <- New];
aligned(New, _, _) ->
    New.

%% A call may have been a macro's, which gave another in its place. A `unit' has no annotation.
-spec stands_for(tuple(), term()) -> boolean().
stands_for(New, Old) when
    tuple_size(New) =:= tuple_size(Old), element(1, New) =:= element(1, Old)
->
    element(2, New) =:= element(2, Old) orelse not lists:member(element(1, New), [call, unit]);
stands_for(_, _) ->
    false.

-spec interleave([form()], pos_integer(), [{pos_integer(), form()}]) -> [form()].
interleave([], _, []) ->
    [];
interleave([Form | Forms], Index, Results) ->
    case is_sent(Form) of
        true ->
            {Own, Later} = lists:splitwith(fun({Position, _}) -> Position =:= Index end, Results),
            [Result || {_, Result} <- Own] ++ interleave(Forms, Index + 1, Later);
        false ->
            [Form | interleave(Forms, Index, Results)]
    end.
