-module(palette).
-export([main/1]).

main(_Arguments) ->
    sky_blue = colour:of_string(<<"sky-blue">>),
    io:format("~ts~n", [lists:join(" ", [colour:to_string(C) || C <- colour:all()])]).
