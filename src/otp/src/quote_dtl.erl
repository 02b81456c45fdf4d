%% @doc Compiles Django templates in a running VM, with ErlyDTL's functions, options and meanings.
-module(quote_dtl).

-export([compile/2, compile/3, compile_template/2, compile_template/3]).
-export([compile_file/2, compile_file/3, compile_dir/2, compile_dir/3]).
-export([compile_runtime/2, format_error/1]).
-export_type([source/0, options/0, result/0]).

-type source() ::
    {file | dir, file:name_all()} | {template, iodata()} | binary() | file:name().
-type options() :: proplists:proplist().
-type diagnostics() :: quote_program:diagnostics().
-type result() ::
    {ok, module()}
    | {ok, module(), binary() | diagnostics()}
    | {ok, module(), binary(), diagnostics()}
    | error
    | {error, diagnostics(), diagnostics()}.

-define(DEFAULTS, [verbose, report]).

-spec compile(source(), module() | string()) -> result().
compile(Source, Module) -> compile(Source, Module, ?DEFAULTS).

%% @doc A binary is a template's text, and a string is the name of its file.
-spec compile(source(), module() | string(), options()) -> result().
compile({file, File}, Module, Options) -> compile_file(File, Module, Options);
compile({dir, Folder}, Module, Options) -> compile_dir(Folder, Module, Options);
compile({template, Text}, Module, Options) -> compile_template(Text, Module, Options);
compile(Text, Module, Options) when is_binary(Text) -> compile_template(Text, Module, Options);
compile(File, Module, Options) -> compile_file(File, Module, Options).

-spec compile_template(iodata(), module() | string()) -> result().
compile_template(Text, Module) -> compile_template(Text, Module, ?DEFAULTS).

-spec compile_template(iodata(), module() | string(), options()) -> result().
compile_template(Text, Module, Options) -> build({template, Text}, Module, Options).

-spec compile_file(file:name_all(), module() | string()) -> result().
compile_file(File, Module) -> compile_file(File, Module, ?DEFAULTS).

-spec compile_file(file:name_all(), module() | string(), options()) -> result().
compile_file(File, Module, Options) -> build({file, File}, Module, Options).

-spec compile_dir(file:name_all(), module() | string()) -> result().
compile_dir(Folder, Module) -> compile_dir(Folder, Module, ?DEFAULTS).

%% @doc Makes one module with a function for each template in the folder.
-spec compile_dir(file:name_all(), module() | string(), options()) -> result().
compile_dir(Folder, Module, Options) -> build({dir, Folder}, Module, Options).

%% @doc Makes the module that templates with the option `{runtime, Module}' call. It is this module
%% that must be given their `record_info'.
-spec compile_runtime(module(), options()) -> result().
compile_runtime(Module, Options) -> build(runtime, Module, Options).

-spec build(quote_dtl_request:target(), module() | string(), options()) -> result().
build(Target, Module, Options) when is_list(Module) ->
    build(Target, list_to_atom(Module), Options);
build(Target, Module, Given) ->
    Options = normalized(Given),
    File = quote_dtl_request:name_of(Target, Module),
    Outcome =
        case quote_dtl_request:forms(Target, Module, Options) of
            {ok, Forms, Warnings} ->
                to_beam(Forms, File, Warnings ++ notes(File, Options), Options);
            {error, _, _} = Failure ->
                Failure
        end,
    conclude(install(Outcome, Module, File, Options), Module, Options).

-spec normalized(options()) -> options().
normalized(Options) ->
    Older = [
        {outdir, out_dir},
        {vars, default_vars},
        {blocktrans_fun, translation_fun},
        {blocktrans_locales, locales}
    ],
    Short = [
        {return, [return_errors, return_warnings]}, {report, [report_errors, report_warnings]}
    ],
    proplists:normalize(Options, [{aliases, Older}, {expand, Short}]).

-spec notes(file:filename(), options()) -> diagnostics().
notes(File, Options) ->
    [{File, [{none, ?MODULE, no_out_dir}]} || not proplists:is_defined(out_dir, Options)].

-type outcome() :: {ok, binary(), diagnostics()} | {error, diagnostics(), diagnostics()}.

-spec to_beam([erl_parse:abstract_form()], file:filename(), diagnostics(), options()) -> outcome().
to_beam(Forms, File, Warnings, Options) ->
    Flags =
        [binary, return_errors, {source, File}] ++
            [debug_info || proplists:get_bool(debug_info, Options)] ++
            proplists:append_values(compiler_options, Options),
    case Warnings =/= [] andalso proplists:get_bool(warnings_as_errors, Options) of
        true ->
            {error, Warnings, []};
        false ->
            case compile:forms(Forms, Flags) of
                {ok, _, Beam} -> {ok, Beam, Warnings};
                {ok, _, Beam, More} -> {ok, Beam, Warnings ++ More};
                {error, Errors, More} -> {error, Errors, Warnings ++ More}
            end
    end.

-spec install(outcome(), module(), file:filename(), options()) -> outcome().
install({ok, Beam, Warnings} = Outcome, Module, File, Options) ->
    Failed = fun(Reason) -> {error, [{File, [{none, ?MODULE, Reason}]}], Warnings} end,
    case save(Module, Beam, proplists:get_value(out_dir, Options, false)) of
        {ok, Path} ->
            case proplists:get_bool(no_load, Options) orelse load(Module, Path, Beam) of
                {error, Reason} -> Failed({load, Module, Reason});
                _ -> Outcome
            end;
        {error, Reason} ->
            Failed(Reason)
    end;
install(Failure, _, _, _) ->
    Failure.

-spec save(module(), binary(), false | file:name_all()) -> {ok, string()} | {error, term()}.
save(_, _, false) ->
    {ok, ""};
save(Module, Beam, Folder) ->
    Path = unicode:characters_to_list(filename:join(Folder, [Module, ".beam"])),
    %% If this fails, so does the write.
    _ = filelib:ensure_dir(Path),
    case file:write_file(Path, Beam) of
        ok -> {ok, filename:absname(Path)};
        {error, Reason} -> {error, {write_file, Path, Reason}}
    end.

-spec load(module(), string(), binary()) -> {module, module()} | {error, term()}.
load(Module, Path, Beam) ->
    _ = code:purge(Module),
    code:load_binary(Module, Path, Beam).

-spec conclude(outcome(), module(), options()) -> result().
conclude(Outcome, Module, Options) ->
    Has = fun(Option) -> proplists:get_bool(Option, Options) end,
    case Outcome of
        {ok, Beam, Warnings} ->
            report(Has(report_warnings), "Warning: ", Warnings),
            Extras = [Beam || Has(binary)] ++ [Warnings || Has(return_warnings)],
            list_to_tuple([ok, Module | Extras]);
        {error, Errors, Warnings} ->
            report(Has(report_errors), "", Errors),
            report(Has(report_warnings), "Warning: ", Warnings),
            case Has(return_errors) of
                true -> Outcome;
                false -> error
            end
    end.

-spec report(boolean(), string(), diagnostics()) -> ok.
report(IsWanted, Prefix, Diagnostics) ->
    io:put_chars([[Line, $\n] || IsWanted, Line <- quote_program:lines(Prefix, Diagnostics)]).

-spec format_error(term()) -> io_lib:chars().
format_error(no_out_dir) ->
    "the module is not saved; give {out_dir, Folder}, or {out_dir, false} to say so";
format_error({read_file, Path, Reason}) ->
    io_lib:format("cannot read ~ts: ~ts", [Path, cause(Reason)]);
format_error({write_file, Path, Reason}) ->
    io_lib:format("cannot write ~ts: ~ts", [Path, cause(Reason)]);
format_error({load, Module, Reason}) ->
    io_lib:format("cannot load the module ~tw: ~tw", [Module, Reason]);
format_error({load_library, Name, Module}) ->
    io_lib:format("the library ~tw needs a module ~tw that exports inventory/1", [Name, Module]);
format_error({no_function, Module, Function}) ->
    io_lib:format("~tw lists ~tw in its inventory, and does not export it", [Module, Function]);
format_error({not_a_term, Name}) ->
    io_lib:format("the value of ~tw holds a fun, pid, port or reference", [Name]);
format_error({same_name, Tag}) ->
    io_lib:format("two templates in this folder are named ~tw", [Tag]);
format_error({ignored_option, Option}) ->
    io_lib:format("the option ~tw has no effect here", [Option]).

-spec cause(term()) -> io_lib:chars().
cause(Reason) when is_atom(Reason) -> file:format_error(Reason);
cause(Reason) -> io_lib:format("~0tp", [Reason]).
