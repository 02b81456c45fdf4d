%% @doc The rebar3 plugin. rebar3 calls init/1, which adds `quote generate' and `quote compile'.
-module(quote).

-export([init/1]).

-spec init(quote_rebar:state()) -> {ok, quote_rebar:state()}.
init(State) ->
    {ok, WithGenerate} = quote_rebar_generate:init(State),
    quote_rebar_compile:init(WithGenerate).
