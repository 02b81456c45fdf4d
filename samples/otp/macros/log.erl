%% Logging with the place of the call, and with a message that is built only if it is wanted.
-module(log).
-export([info/2]).
-tree_macros([info/2]).
-include_lib("syntax_tools/include/merl.hrl").

-spec info(erl_parse:abstract_expr(), erl_parse:abstract_expr()) -> merl:tree().
info(Format, Values) ->
    Place = element(2, Format),
    Metadata = merl:term(#{file => erl_anno:file(Place), line => erl_anno:line(Place)}),
    ?Q([
        "case logger:compare_levels(info, maps:get(level, logger:get_primary_config())) of",
        "    lt -> ok;",
        "    _ -> logger:info(_@Format, _@Values, _@Metadata)",
        "end"
    ]).
