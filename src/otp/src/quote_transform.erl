%% @doc The parse transform: quotec expands the macros of a module that the compiler has read.
-module(quote_transform).

-export([parse_transform/2]).
-export_type([result/0]).

-type forms() :: [quote_forms:form()].
-type diagnostics() :: quote_program:diagnostics().
-type result() :: forms() | {warning, forms(), diagnostics()} | {error, diagnostics(), []}.

%% The newest release that quotec knows.
-define(NEWEST_RELEASE, 29).

-spec parse_transform(forms(), [compile:option()]) -> result().
parse_transform(Forms, Options) ->
    case [Name || {attribute, _, Name, _} <- Forms, Name =:= macro orelse Name =:= macro_modules] of
        [] -> Forms;
        _ -> expand(Forms, Options ++ lists:flatten([Own || {attribute, _, compile, Own} <- Forms]))
    end.

-spec expand(forms(), [compile:option()]) -> result().
expand(Forms, Options) ->
    Path = hd([File || {attribute, _, file, {File, _}} <- Forms] ++ ["nofile"]),
    Release = min(list_to_integer(erlang:system_info(otp_release)), ?NEWEST_RELEASE),
    Arguments =
        ["transform", {input, quote_forms:request(Path, Forms)}, "-o", output] ++
            ["--otp", integer_to_list(Release) | lists:flatmap(fun arguments/1, Options)],
    case quote_program:run(Arguments) of
        {ok, Reply, Messages} ->
            {Entries, Inputs} = binary_to_term(Reply),
            Expanded = quote_forms:merge(Forms, Entries),
            conclude(with_inputs(Expanded, Inputs, Options), Messages);
        {error, Reason} ->
            {error, quote_program:errors(with_notes(Reason), Path), []}
    end.

-spec arguments(compile:option()) -> [quote_program:argument()].
arguments({i, Folder}) when is_list(Folder) -> ["-I", filename:flatten(Folder)];
arguments({quote_macro_folder, Folder}) -> arguments({i, Folder});
arguments({d, Name}) -> ["-D", atom_to_binary(Name)];
arguments({d, Name, Value}) -> ["-D", utf8(io_lib:format("~ts=~0tp", [Name, Value]))];
arguments(quote_trace) -> ["--trace"];
arguments({quote_max_depth, Depth}) -> ["--max-depth", utf8(io_lib:write(Depth))];
arguments({quote_time_limit, Seconds}) -> ["--time-limit", utf8(io_lib:write(Seconds))];
arguments(_) -> [].

-spec utf8(io_lib:chars()) -> binary().
utf8(Text) -> <<_/binary>> = unicode:characters_to_binary(Text).

%% By this attribute the rebar3 plugin tells that a module's macros have changed.
-spec with_inputs(forms(), [binary()], [compile:option()]) -> forms().
with_inputs(Forms, Inputs, Options) ->
    IsWanted = not lists:member(deterministic, Options),
    Add = fun
        ({attribute, Place, module, _} = Form) when IsWanted ->
            [Form, {attribute, Place, quote_inputs, quote_inputs:digests(Inputs)}];
        (Form) ->
            [Form]
    end,
    lists:flatmap(Add, Forms).

%% What is no warning is a trace, or was printed by a macro.
-spec conclude(forms(), binary()) -> result().
conclude(Forms, <<>>) ->
    Forms;
conclude(Forms, Messages) ->
    case quote_program:diagnostics(warning, Messages) of
        [] ->
            quote_program:show(Messages),
            Forms;
        Warnings ->
            {warning, Forms, Warnings}
    end.

%% The compiler has no notes, so each joins the line of its error, in place of the excerpt.
-spec with_notes(quote_program:reason()) -> quote_program:reason().
with_notes({failed, Status, Messages}) ->
    Note = "(?:\n .*)*\n(\\S.*?:\\d+:\\d+): note: (.*)",
    {failed, Status, re:replace(Messages, Note, " (\\1: \\2)", [global, {return, binary}])};
with_notes(Reason) ->
    Reason.
