%% @doc `rebar3 quote generate': what must happen before an application's sources are compiled.
-module(quote_rebar_generate).

-export([init/1, do/1]).

-spec init(quote_rebar:state()) -> {ok, quote_rebar:state()}.
init(State) ->
    Summary = "Run generators, and drop the modules whose macros have changed",
    quote_rebar:add_command(State, ?MODULE, generate, Summary).

-spec do(quote_rebar:state()) -> {ok, quote_rebar:state()}.
do(State) ->
    WithFolders =
        case rebar_state:current_app(State) of
            undefined -> State;
            App -> rebar_state:current_app(State, with_macro_folders(App))
        end,
    quote_rebar:each_app(WithFolders, fun prepare/1).

%% rebar3 starts `{i, "macros"}' at the project's root, even for a dependency or an application of
%% an umbrella. Another `i' would also change which headers the compiler finds.
-spec with_macro_folders(quote_rebar:app()) -> quote_rebar:app().
with_macro_folders(App) ->
    Options = rebar_app_info:get(App, erl_opts, []),
    Own = [
        {quote_macro_folder, Path}
     || {i, Folder} <- Options,
        Path <- [filename:absname(Folder, rebar_app_info:dir(App))],
        Path =/= filename:absname(Folder)
    ],
    rebar_app_info:set(App, erl_opts, (Own -- Options) ++ Options).

-spec prepare(quote_rebar:app()) -> quote_program:diagnostics().
prepare(App) ->
    Errors = generate(rebar_app_info:get(App, quote_generators, []), rebar_app_info:dir(App)),
    Built = rebar_app_info:out_dir(App),
    %% Those of extra_src_dirs, such as test, are beside their sources.
    Beams = [filename:join(Built, Beam) || Beam <- filelib:wildcard("{ebin,test}/*.beam", Built)],
    lists:foreach(fun file:delete/1, lists:filter(fun is_stale/1, Beams)),
    Errors.

%% quotec leaves an unchanged file alone, so this causes no needless compiling.
-spec generate(term(), file:filename()) -> quote_program:diagnostics().
generate([], _) ->
    [];
generate([[[_ | _] | _] = Command | Commands], Home) ->
    case quote_program:run(Command, Home) of
        {ok, _, Messages} ->
            quote_program:show(Messages),
            generate(Commands, Home);
        {error, Reason} ->
            quote_program:errors(Reason, filename:join(Home, "rebar.config"))
    end;
generate(_, Home) ->
    Text = "quote_generators must list commands, such as [\"run\", \"a.ml\", \"-o\", \"a.erl\"]",
    [{filename:join(Home, "rebar.config"), [{none, quote_program, {message, Text}}]}].

-spec is_stale(file:filename()) -> boolean().
is_stale(Beam) ->
    case beam_lib:chunks(Beam, [attributes]) of
        {ok, {_, [{attributes, Attributes}]}} ->
            not quote_inputs:are_current(proplists:get_value(quote_inputs, Attributes, []));
        {error, beam_lib, _} ->
            false
    end.
