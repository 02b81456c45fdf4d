%% @doc What the plugin's two commands share.
-module(quote_rebar).

-export([add_command/4, each_app/2]).
-export_type([state/0, app/0]).

%% rebar3's own records.
-type state() :: tuple().
-type app() :: tuple().

-spec add_command(state(), module(), atom(), string()) -> {ok, state()}.
add_command(State, Module, Name, Summary) ->
    Provider = providers:create([
        {namespace, quote},
        {name, Name},
        {module, Module},
        {bare, true},
        {deps, [{default, app_discovery}]},
        {example, "rebar3 quote " ++ atom_to_list(Name)},
        {short_desc, Summary},
        {desc, Summary},
        {opts, []}
    ]),
    {ok, rebar_state:add_provider(State, Provider)}.

%% @doc Runs `Job' for the application of a hook, or else for each of the project's.
-spec each_app(state(), fun((app()) -> quote_program:diagnostics())) -> {ok, state()}.
each_app(State, Job) ->
    Apps =
        case rebar_state:current_app(State) of
            undefined -> rebar_state:project_apps(State);
            App -> [App]
        end,
    case lists:flatmap(Job, Apps) of
        [] -> {ok, State};
        %% rebar3 would take an error that a hook returns for a missing command.
        Errors -> rebar_api:abort("~ts", [lists:join($\n, quote_program:lines("", Errors))])
    end.
