%% @doc Runs quotec, for the other modules of this application. No shell is involved.
-module(quote_program).

-export([find/0, run/1, run/2, show/1, diagnostics/2, errors/2, lines/2, format_error/1]).
-export_type([argument/0, reason/0, diagnostics/0]).

%% `{input, Bytes}' stands for a temporary file that holds the bytes, and `output' for one that
%% quotec writes.
-type argument() :: string() | binary() | {input, iodata()} | output.
-type reason() ::
    {not_found, string()}
    | {cannot_run, term()}
    | {failed, Status :: integer(), Messages :: binary()}.
-type outcome() :: {ok, Output :: binary(), Messages :: binary()} | {error, reason()}.
%% As compile:file/2 returns its errors and its warnings.
-type diagnostics() :: [{file:filename(), [{erl_anno:location() | none, module(), term()}]}].

%% @doc The program that the variable QUOTEC names, or else the quotec on PATH.
-spec find() -> {ok, file:filename()} | {error, reason()}.
find() ->
    Name =
        case os:getenv("QUOTEC", "") of
            "" -> "quotec";
            Given -> Given
        end,
    Sought =
        case filename:basename(Name) of
            Name -> Name;
            _ -> filename:absname(Name)
        end,
    case os:find_executable(Sought) of
        false -> {error, {not_found, Name}};
        Path -> {ok, Path}
    end.

%% @doc Gives what quotec wrote to `output', and what it printed. It is stopped if the caller ends.
-spec run([argument()]) -> outcome().
run(Arguments) -> run(Arguments, ".").

%% @doc As run/1, in another working folder.
-spec run([argument()], file:filename()) -> outcome().
run(Arguments, Home) ->
    case find() of
        {ok, Program} ->
            Caller = self(),
            {Worker, Monitor} = spawn_monitor(fun() ->
                Caller ! {self(), in_folder(Program, Arguments, Home, monitor(process, Caller))}
            end),
            receive
                {'DOWN', Monitor, process, Worker, normal} ->
                    receive
                        {Worker, Result} -> Result
                    end;
                {'DOWN', Monitor, process, Worker, Reason} ->
                    {error, {cannot_run, Reason}}
            end;
        {error, _} = Error ->
            Error
    end.

-spec in_folder(file:filename(), [argument()], file:filename(), reference()) -> outcome().
in_folder(Program, Arguments, Home, Caller) ->
    Name = "quote-" ++ os:getpid() ++ "-" ++ integer_to_list(rand:uniform(1 bsl 64), 36),
    Folder = filename:absname(Name, filename:absname(os:getenv("TMPDIR", "/tmp"))),
    case file:make_dir(Folder) of
        ok ->
            try
                ok = file:change_mode(Folder, 8#700),
                Words = [word(Each, Place, Folder) || {Place, Each} <- lists:enumerate(Arguments)],
                Ending = execute(Program, Words, Home, Caller),
                result(Ending, lists:member(output, Arguments), Folder)
            catch
                error:Reason -> {error, {cannot_run, Reason}}
            after
                file:del_dir_r(Folder)
            end;
        {error, Reason} ->
            {error, {cannot_run, {Reason, Folder}}}
    end.

-spec word(argument(), pos_integer(), file:filename_all()) -> file:filename_all().
word({input, Bytes}, Place, Folder) ->
    Path = filename:join(Folder, integer_to_list(Place)),
    ok = file:write_file(Path, Bytes),
    Path;
word(output, _, Folder) ->
    filename:join(Folder, output);
word(Text, _, _) ->
    Text.

-spec execute(file:filename(), [file:filename_all()], file:filename(), reference()) ->
    {integer(), binary()}.
execute(Program, Words, Home, Caller) ->
    %% With this variable quotec ends when its standard input closes, as it does if the VM halts.
    Options = [{args, Words}, {env, [{"QUOTEC_WATCH_STDIN", "1"}]}, stderr_to_stdout],
    Port = open_port({spawn_executable, Program}, [binary, exit_status, {cd, Home} | Options]),
    collect(Port, Caller, []).

-spec collect(port(), reference(), iodata()) -> {integer(), binary()}.
collect(Port, Caller, Messages) ->
    receive
        {Port, {data, More}} ->
            collect(Port, Caller, [Messages, More]);
        {Port, {exit_status, Status}} ->
            {Status, iolist_to_binary(Messages)};
        {'DOWN', Caller, process, _, _} ->
            %% Erlang has no other way to send a signal. The command holds only a number.
            _ = [
                os:cmd("kill -KILL " ++ integer_to_list(Id))
             || {os_pid, Id} <- [erlang:port_info(Port, os_pid)]
            ],
            exit(normal)
    end.

-spec result({integer(), binary()}, boolean(), file:filename_all()) -> outcome().
result({0, Messages}, false, _) ->
    {ok, <<>>, Messages};
result({0, Messages}, true, Folder) ->
    case file:read_file(word(output, 1, Folder)) of
        {ok, Output} -> {ok, Output, Messages};
        {error, _} -> {error, {failed, 0, Messages}}
    end;
result({Status, Messages}, _, _) ->
    {error, {failed, Status, Messages}}.

%% @doc Passes on what quotec printed.
-spec show(binary()) -> ok.
show(Messages) -> io:put_chars(text(Messages)).

%% @doc The errors or the warnings among quotec's messages that have a place.
-spec diagnostics(error | warning, binary()) -> diagnostics().
diagnostics(Severity, Messages) ->
    Line = ["^(\\S.*?):(\\d+):(\\d+): ", atom_to_list(Severity), ": (.*)$"],
    case re:run(Messages, Line, [global, multiline, {capture, all_but_first, binary}]) of
        {match, Found} ->
            [
                {text(File), [{place(Row, Column), ?MODULE, {message, text(Message)}}]}
             || [File, Row, Column, Message] <- Found
            ];
        nomatch ->
            []
    end.

%% @doc A failure of run/1 as a compiler's errors. One that has no place is put in `File'.
-spec errors(reason(), file:filename()) -> diagnostics().
errors({failed, _, Messages} = Reason, File) ->
    Unplaced = re:run(Messages, "^quotec: error: (.*)$", [multiline, {capture, [1], binary}]),
    case {diagnostics(error, Messages), Unplaced} of
        {[], nomatch} -> [{File, [{none, ?MODULE, Reason}]}];
        {[], {match, [Message]}} -> [{File, [{none, ?MODULE, {message, text(Message)}}]}];
        {Errors, _} -> Errors
    end;
errors(Reason, File) ->
    [{File, [{none, ?MODULE, Reason}]}].

%% @doc As the compiler shows them, with `Prefix' before each message.
-spec lines(string(), diagnostics()) -> [io_lib:chars()].
lines(Prefix, Diagnostics) ->
    [
        io_lib:format("~ts~s: ~s~ts", [File, shown(Place), Prefix, Module:format_error(What)])
     || {File, Entries} <- Diagnostics, {Place, Module, What} <- Entries
    ].

-spec shown(erl_anno:location() | none) -> io_lib:chars().
shown(none) -> "";
shown({Line, Column}) -> io_lib:format(":~b:~b", [Line, Column]);
shown(Line) -> io_lib:format(":~b", [Line]).

-spec place(binary(), binary()) -> erl_anno:location().
place(Row, Column) -> {binary_to_integer(Row), binary_to_integer(Column)}.

-spec text(binary()) -> string().
text(Bytes) ->
    case unicode:characters_to_list(Bytes) of
        Characters when is_list(Characters) -> Characters;
        _ -> binary_to_list(Bytes)
    end.

-spec format_error(reason() | {message, string()}) -> io_lib:chars().
format_error({message, Text}) ->
    Text;
format_error({not_found, Name}) ->
    io_lib:format("cannot find the program ~ts; put quotec on PATH, or its path in QUOTEC", [Name]);
format_error({cannot_run, Reason}) ->
    io_lib:format("cannot run quotec: ~0tp", [Reason]);
format_error({failed, 0, Messages}) ->
    io_lib:format("quotec wrote no result. ~ts", [string:trim(text(Messages))]);
format_error({failed, Status, Messages}) ->
    io_lib:format("quotec ended with status ~b. ~ts", [Status, string:trim(text(Messages))]).
