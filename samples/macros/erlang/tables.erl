%% A macro written in Erlang takes terms and returns source text.
-module(tables).
-export([crc/1]).

crc(Polynomial) ->
    io_lib:format("~w", [list_to_tuple([shift(Byte, Polynomial, 8) || Byte <- lists:seq(0, 255)])]).

shift(Crc, _, 0) -> Crc;
shift(Crc, Polynomial, Bits) ->
    shift((Crc bsr 1) bxor (Polynomial * (Crc band 1)), Polynomial, Bits - 1).
