%% @doc `rebar3 quote compile': compiles an application's templates, as `erlydtl_opts' describes.
-module(quote_rebar_compile).

-export([init/1, do/1]).

-type diagnostics() :: quote_program:diagnostics().
%% A template's file and options, or the options of a runtime.
-type job() :: {module(), file:filename() | runtime, quote_dtl:options()}.
%% For each .beam file that was made, the digests of its job and of the files that it was made from.
-type manifest() :: #{file:filename() => {binary(), quote_inputs:digests()}}.

-spec init(quote_rebar:state()) -> {ok, quote_rebar:state()}.
init(State) -> quote_rebar:add_command(State, ?MODULE, compile, "Compile Django templates").

-spec do(quote_rebar:state()) -> {ok, quote_rebar:state()}.
do(State) -> quote_rebar:each_app(State, fun compile/1).

-spec compile(quote_rebar:app()) -> diagnostics().
compile(App) ->
    Groups = lists:enumerate(groups(rebar_app_info:get(App, erlydtl_opts, []))),
    Jobs = lists:append([jobs(App, Number, Options) || {Number, Options} <- Groups]),
    Ebin = rebar_app_info:ebin_dir(App),
    ok = filelib:ensure_path(Ebin),
    %% The application's own libraries of filters are there.
    true = code:add_patha(Ebin),
    case clashes(lists:keysort(1, Jobs)) of
        [] -> update(Jobs, filename:join(rebar_app_info:out_dir(App), ".quote_templates"));
        Clashes -> Clashes
    end.

-spec groups(list()) -> [quote_dtl:options()].
groups([First | _] = Groups) when is_list(First) -> Groups;
groups(Options) -> [Options].

-spec jobs(quote_rebar:app(), pos_integer(), quote_dtl:options()) -> [job()].
jobs(App, Number, Given) ->
    Get = fun(Key, Default) -> proplists:get_value(Key, Given, Default) end,
    Home = rebar_app_info:dir(App),
    Root = filename:absname(Get(doc_root, "templates"), Home),
    Name = io_lib:format("~ts_dtl_runtime~b", [rebar_app_info:name(App), Number]),
    Runtime = Get(runtime, list_to_atom(lists:flatten(Name))),
    Options =
        [
            {doc_root, Root},
            {out_dir, filename:absname(Get(out_dir, "ebin"), rebar_app_info:out_dir(App))},
            {compiler_options, Get(compiler_options, [debug_info])}
        ] ++
            [{custom_tags_dir, filename:absname(Path, Home)} || {custom_tags_dir, Path} <- Given] ++
            [Option || Option <- Given, not is_the_plugins(Option)],
    Extension = Get(source_ext, ".dtl"),
    Pattern =
        case Get(recursive, true) of
            true -> "**/*";
            false -> "*"
        end,
    Templates = [
        {list_to_atom(filename:basename(File, Extension) ++ Get(module_ext, "_dtl")), Path,
            [{runtime, Runtime} | Options]}
     || File <- filelib:wildcard(Pattern, Root),
        lists:suffix(Extension, File),
        hd(filename:basename(File)) =/= $.,
        Path <- [filename:join(Root, File)],
        filelib:is_regular(Path)
    ],
    [{Runtime, runtime, Options} || Templates =/= []] ++ Templates.

-spec is_the_plugins(term()) -> boolean().
is_the_plugins({Key, _}) ->
    Paths = [doc_root, out_dir, custom_tags_dir],
    lists:member(Key, [compiler_options, module_ext, recursive, runtime, source_ext | Paths]);
is_the_plugins(Flag) ->
    Flag =:= recursive.

-spec clashes([job()]) -> diagnostics().
clashes([{Module, First, _} | [{Module, Second, _} | _] = Jobs]) ->
    Text = io_lib:format("this and ~ts would both be the module ~tw", [First, Module]),
    [{Second, [{none, quote_program, {message, Text}}]} | clashes(Jobs)];
clashes([_ | Jobs]) ->
    clashes(Jobs);
clashes([]) ->
    [].

-spec update([job()], file:filename()) -> diagnostics().
update(Jobs, ManifestFile) ->
    Old = read_manifest(ManifestFile),
    Program = program_stamp(),
    Results = [{beam_of(Job), refresh(Job, Program, Old)} || Job <- Jobs],
    New = maps:from_list([{Beam, Entry} || {Beam, {ok, Entry}} <- Results]),
    lists:foreach(fun file:delete/1, maps:keys(maps:without(maps:keys(New), Old))),
    _ = New =:= Old orelse (ok = file:write_file(ManifestFile, term_to_binary(New))),
    %% A fault in a parent is that of each template that extends it.
    lists:uniq(lists:append([Errors || {_, {error, Errors}} <- Results])).

-spec read_manifest(file:filename()) -> manifest().
read_manifest(File) ->
    try
        {ok, Bytes} = file:read_file(File),
        #{} = binary_to_term(Bytes)
    catch
        error:_ -> #{}
    end.

%% Another quotec may make other code.
-spec program_stamp() -> term().
program_stamp() -> [{Path, filelib:last_modified(Path)} || {ok, Path} <- [quote_program:find()]].

-spec beam_of(job()) -> file:filename().
beam_of({Module, _, Options}) ->
    filename:join(proplists:get_value(out_dir, Options), atom_to_list(Module) ++ ".beam").

-spec refresh(job(), term(), manifest()) ->
    {ok, {binary(), quote_inputs:digests()}} | {error, diagnostics()}.
refresh(Job, Program, Manifest) ->
    Key = erlang:md5(term_to_binary({Job, Program})),
    {OldKey, Inputs} = maps:get(beam_of(Job), Manifest, {<<>>, []}),
    IsThere = filelib:is_regular(beam_of(Job)),
    case IsThere andalso OldKey =:= Key andalso quote_inputs:are_current(Inputs) of
        true ->
            {ok, {Key, Inputs}};
        false ->
            case build(Job) of
                {ok, Files} -> {ok, {Key, quote_inputs:digests(Files)}};
                {error, _} = Error -> Error
            end
    end.

%% Gives the files that the module was made from.
-spec build(job()) -> {ok, [file:filename_all()]} | {error, diagnostics()}.
build({Module, Source, Given}) ->
    Unwanted = [return, return_warnings, binary, no_load],
    Options = [return_errors, report_warnings | Given -- Unwanted],
    Libraries = libraries(Options),
    Result =
        case Source of
            runtime -> quote_dtl:compile_runtime(Module, Options);
            File -> quote_dtl:compile_file(File, Module, Options)
        end,
    case Result of
        {ok, _} ->
            Read = [
                Path
             || Source =/= runtime, {Path, _} <- [Module:source() | Module:dependencies()]
            ],
            %% Whatever runs next, such as cover, must load the file.
            _ = [code:purge(Module), code:delete(Module)],
            {ok, Libraries ++ Read};
        {error, Errors, _} ->
            {error, Errors}
    end.

%% The .beam files of the modules that give filters and tags.
-spec libraries(quote_dtl:options()) -> [file:filename()].
libraries(Options) ->
    Keys = [libraries, default_libraries, custom_filters_modules, custom_tags_modules],
    Named = lists:append([proplists:append_values(Key, Options) || Key <- Keys]),
    Modules = [Module || {_, Module} <- Named] ++ Named,
    [Path || Module <- Modules, is_atom(Module), Path <- [code:which(Module)], is_list(Path)].
