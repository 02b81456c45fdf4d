%% The pprint filter: Python's repr(), broken to fit 80 columns.

filter_pprint(Value) ->
    Pretty =
        case pretty(Value, 0, 0, 1) of
            {pieces, Pieces} -> [$(, lists:join("\n ", Pieces), $)];
            Whole -> Whole
        end,
    as_safe_as(Value, utf8(Pretty)).

width(Characters) -> length(characters(Characters)).

%% Trail is the room kept for closing brackets; Margin is 1 where broken text needs parentheses.
pretty(Value, Column, Trail, Margin) ->
    Flat = repr(Value),
    case Column + width(Flat) + Trail > 80 andalso plain(Value) of
        Text when is_binary(Text) ->
            Room = 80 - Column - Margin,
            case text_pieces(re:split(Text, "(?<=\n)", [trim]), Room, Trail + Margin) of
                [_, _ | _] = Pieces when Margin =:= 1 -> {pieces, Pieces};
                Pieces -> lists:join([$\n, spaces(Column)], Pieces)
            end;
        {list, List} when is_list(List) -> pretty_items("[", List, "]", Column, Trail);
        {Only} -> pretty_items("(", [Only], ",)", Column, Trail);
        Tuple when is_tuple(Tuple) -> pretty_items("(", tuple_to_list(Tuple), ")", Column, Trail);
        Map when is_map(Map) ->
            Labelled = [{[repr(Key), ": "], Item} || {Key, Item} <- entries(Map)],
            [${, pretty_lines(Labelled, Column + 1, Trail + 1), $}];
        _ -> Flat
    end.

pretty_items(Open, Items, Close, Column, Trail) ->
    [Open, pretty_lines([{"", Item} || Item <- Items], Column + 1, Trail + length(Close)), Close].

pretty_lines([], _, _) -> [];
pretty_lines([{Label, Item}], Column, Trail) ->
    [Label, pretty(Item, Column + width(Label), Trail, 0)];
pretty_lines([First | Rest], Column, Trail) ->
    [pretty_lines([First], Column, 1), ",\n", spaces(Column) | pretty_lines(Rest, Column, Trail)].

text_pieces([], _, _) -> ["''"];
text_pieces([Line], Room, Trail) ->
    line_pieces(re:split(Line, "(?<=\\s)(?=\\S)"), Room, Trail);
text_pieces([Line | Lines], Room, Trail) ->
    text_pieces([Line], Room, 0) ++ text_pieces(Lines, Room, Trail).

line_pieces([Piece], _, _) -> [repr(Piece)];
line_pieces([Piece, Word | Words], Room, Trail) ->
    Longer = <<Piece/binary, Word/binary>>,
    case width(repr(Longer)) + lists:sum([Trail || Words =:= []]) > Room of
        true -> [repr(Piece) | line_pieces([Word | Words], Room, Trail)];
        false -> line_pieces([Longer | Words], Room, Trail)
    end.
