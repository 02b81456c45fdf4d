-module(demo).
-export([main/0]).

%% tables.erl is written in Erlang, and control.ml is a script.
-macro_modules([tables, control]).
-macro({control, enum, [suit, [clubs, diamonds, hearts, spades]]}).

crc32(Bytes) ->
    Table = tables:crc(16#EDB88320),
    Add = fun(Byte, Crc) -> element((Crc bxor Byte) band 255 + 1, Table) bxor (Crc bsr 8) end,
    lists:foldl(Add, 16#FFFFFFFF, Bytes) bxor 16#FFFFFFFF.

main() ->
    io:format("~8.16.0B~n", [crc32("123456789")]),
    control:unless(suit_number(clubs) > 0, io:format("~w~n", [suit_number(hearts)])),
    %% The macro has a Left too, and each use gets its own.
    Left = 2,
    control:assert(Left + 1 =:= 3),
    try
        control:assert(1 + 2 =:= Left)
    catch
        error:Reason -> io:format("~p~n", [Reason])
    end.
