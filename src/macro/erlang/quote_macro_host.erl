%% Runs inside the `erl' that quotec starts: compiles macro modules and calls their functions.
%%
%% A request is a term. A reply is a list of fields, each with its size before it, of which the
%% first is `ok' or `error'. An error has a message, and then a file and a line for each place.
-module(quote_macro_host).
-export([serve/1]).

-record(host, {port :: port(), worker :: pid(), tracer :: pid(),
               folders = [] :: [file:filename()], options = [] :: [compile:option()]}).

-type field() :: atom() | integer() | binary().
-type place() :: {file:filename(), erl_anno:line()}.

-define(HEAP_BYTES, 1024 * 1024 * 1024).
-define(TERM_DEPTH, 30).
-define(PLACES, 4).

-spec serve(port()) -> no_return().
serve(Port) ->
    process_flag(priority, high),
    process_flag(trap_exit, true),
    Tracer = spawn(fun() -> collect_reads(#{}) end),
    [erlang:trace_pattern({file, Name, '_'}, true, [local]) || Name <- [open, read_file]],
    listen(#host{port = Port, worker = start_worker(Tracer), tracer = Tracer}).

-spec listen(#host{}) -> no_return().
listen(#host{port = Port} = Host) ->
    receive
        {Port, {data, Request}} ->
            {Reply, Next} = answer(binary_to_term(Request), Host),
            port_command(Port, lists:map(fun field/1, Reply)),
            listen(Next);
        {Port, eof} -> stop();
        {'EXIT', Port, _} -> stop()
    end.

-spec answer(tuple() | reads, #host{}) -> {[field()], #host{}}.
answer({setup, Folders, Definitions}, Host) ->
    [Home | _] = Paths = [filename:absname(path(Folder)) || Folder <- Folders],
    ok = file:set_cwd(Home),
    code:add_pathsz(Paths),
    Options = [{i, Path} || Path <- Paths] ++ lists:map(fun definition/1, Definitions),
    {[ok], Host#host{folders = Paths, options = Options}};
answer({load, Module, File, Seconds}, Host) ->
    within(Seconds, fun() -> [ok | load(Module, path(File), Host)] end, Host);
answer({call, Module, Function, Arguments, Seconds}, Host) ->
    within(Seconds, fun() -> text(apply(Module, Function, Arguments)) end, Host);
answer({call_with_trees, Module, Function, Trees, File, Places, Seconds}, Host) ->
    Arguments = [lent(Tree, path(File), Places) || Tree <- Trees],
    within(Seconds, fun() -> trees(apply(Module, Function, Arguments)) end, Host);
answer(reads, #host{tracer = Tracer} = Host) ->
    Delivery = erlang:trace_delivered(all),
    receive {trace_delivered, all, Delivery} -> Tracer ! {report, self()} end,
    receive {Tracer, Files} -> {[ok | lists:map(fun path_bytes/1, Files)], Host} end.

%% A program that a macro runs leads a session of its own, and would outlive the VM.
-spec stop() -> no_return().
stop() ->
    Groups = [integer_to_list(-Pid)
              || Port <- erlang:ports(), {os_pid, Pid} <- [erlang:port_info(Port, os_pid)],
                 is_integer(Pid)],
    Groups =:= [] orelse os:cmd(lists:append(["kill -s KILL -- " | lists:join(" ", Groups)])),
    halt().

%%% Running

%% One process runs all macros, so that they may keep tables between calls.
-spec start_worker(pid()) -> pid().
start_worker(Tracer) ->
    Heap = #{size => ?HEAP_BYTES div erlang:system_info(wordsize), error_logger => false},
    Worker = spawn_opt(fun work/0, [link, {max_heap_size, Heap}]),
    erlang:trace(Worker, true, [call, set_on_spawn, {tracer, Tracer}]),
    Worker.

-spec work() -> no_return().
work() ->
    receive
        {Host, Job} when is_pid(Host), is_function(Job, 0) -> Host ! {self(), attempt(Job)}
    end,
    work().

-spec attempt(fun(() -> [field()])) -> [field()].
attempt(Job) ->
    try
        Job()
    catch
        throw:{?MODULE, Reply} -> Reply;
        Class:Reason:Stack ->
            failure("~w:~0tP~ts", [Class, Reason, ?TERM_DEPTH, culprit(Stack)], places(Stack))
    end.

-spec within(pos_integer(), fun(() -> [field()]), #host{}) -> {[field()], #host{}}.
within(Seconds, Job, #host{port = Port, worker = Worker, tracer = Tracer} = Host) ->
    Worker ! {self(), Job},
    receive
        {Worker, Reply} -> {Reply, Host};
        {'EXIT', Worker, Reason} -> {death(Reason), Host#host{worker = start_worker(Tracer)}};
        {Port, eof} -> stop()
    after 1000 * Seconds ->
        %% The worker lives on until stop/0, which needs its ports to be open.
        Stack = [Frame || {_, All} <- [process_info(Worker, current_stacktrace)], Frame <- All],
        {failure("it ran past the time limit of ~w s", [Seconds], places(Stack)), Host}
    end.

-spec death(Reason :: term()) -> [field()].
death(killed) ->
    failure("it used more than ~w MB of memory, or was killed", [?HEAP_BYTES bsr 20], []);
death(Reason) ->
    failure("its process exited with ~0tP", [Reason, ?TERM_DEPTH], []).

-spec text(term()) -> [field()].
text(Result) ->
    case catch unicode:characters_to_binary(Result) of
        Text when is_binary(Text) -> [ok, Text];
        _ -> failure("it returned ~0tP, which is not source text", [Result, ?TERM_DEPTH], [])
    end.

-spec failure(string(), [term()], [place()]) -> [field()].
failure(Format, Values, Places) ->
    Message = unicode:characters_to_binary(io_lib:format(Format, Values, [{chars_limit, 1000}])),
    [error, Message | lists:append([[path_bytes(File), Line] || {File, Line} <- Places])].

-spec culprit([tuple()]) -> io_lib:chars().
culprit([{Module, Function, Arguments, Info} | Callers]) when is_list(Arguments) ->
    culprit([{Module, Function, length(Arguments), Info} | Callers]);
culprit([{Module, Function, Arity, _} | _]) when Module =/= ?MODULE ->
    io_lib:format(" in ~tw:~tw/~w", [Module, Function, Arity]);
culprit(_) ->
    "".

%% Only the modules that were compiled here have absolute names.
-spec places([tuple()]) -> [place()].
places(Stack) ->
    Places = [{File, Line} || {_, _, _, Info} <- Stack, {file, File} <- Info, {line, Line} <- Info,
                              filename:pathtype(File) =:= absolute],
    lists:sublist(Places, ?PLACES).

%%% Trees

%% quotec numbers the nodes of the arguments. The number goes in the annotation, as its text.
-spec lent(erl_parse:abstract_expr(), file:filename(), tuple()) -> erl_parse:abstract_expr().
lent(Tree, File, Places) ->
    Annotate = fun(Number) ->
        Place = erl_anno:set_file(File, erl_anno:new(element(Number, Places))),
        erl_anno:set_text(integer_to_list(Number), Place)
    end,
    erl_parse:map_anno(Annotate, Tree).

-spec trees(term()) -> [field()].
trees(Result) ->
    try
        Trees = lists:flatten([reverted(Result)]),
        true = lists:all(fun is_tuple/1, Trees),
        [ok, term_to_binary([erl_parse:map_anno(fun number/1, Tree) || Tree <- Trees])]
    catch
        error:_ -> failure("it returned ~0tP, which is not code", [Result, ?TERM_DEPTH], [])
    end.

-spec number(erl_anno:anno()) -> integer().
number(Annotation) ->
    case string:to_integer(erl_anno:text(Annotation)) of
        {Number, []} -> Number;
        _ -> 0
    end.

%% merl's trees and the abstract format may each hold the other.
-spec reverted(term()) -> term().
reverted({Kind, Type, {attr, _, _, _}, _} = Tree) when Kind =:= tree; Kind =:= wrapper ->
    case Type of
        form_list -> reverted(erl_syntax:form_list_elements(Tree));
        _ -> reverted_parts(erl_syntax:revert(Tree))
    end;
reverted(Term) ->
    reverted_parts(Term).

-spec reverted_parts(term()) -> term().
reverted_parts([Head | Tail]) -> [reverted(Head) | reverted(Tail)];
reverted_parts(Term) when is_tuple(Term) -> list_to_tuple(reverted_parts(tuple_to_list(Term)));
reverted_parts(Term) -> Term.

%%% Compiling

%% Gives a name, an arity, a file, a line and what it takes for each exported function.
-spec load(module(), file:filename(), #host{}) -> [field()].
load(Module, File, Host) ->
    {ok, {_, [{exports, Exports}, {abstract_code, {_, Forms}}]}} =
        beam_lib:chunks(compiled(Module, File, Host), [exports, abstract_code]),
    Listed = [{Function, Place} || {attribute, Place, tree_macros, Functions} <- Forms,
                                   Function <- lists:flatten([Functions])],
    [refuse("-tree_macros lists ~0tp, which is no exported function", [Function],
            {File, erl_anno:line(Place)})
     || {Function, Place} <- Listed, not lists:member(Function, Exports)],
    Takes = [{Function, terms} || Function <- Exports]
        ++ [{Function, trees} || {Function, _} <- Listed],
    definitions(Forms, File, maps:from_list(Takes)).

-spec definitions([tuple()], file:filename(), #{{atom(), arity()} => terms | trees}) -> [field()].
definitions([], _, _) ->
    [];
definitions([{attribute, _, file, {File, _}} | Forms], _, Exports) ->
    definitions(Forms, File, Exports);
definitions([{function, Place, Name, Arity, _} | Forms], File, Exports) ->
    [Field || {ok, Takes} <- [maps:find({Name, Arity}, Exports)],
              Field <- [Name, Arity, path_bytes(File), erl_anno:line(Place), Takes]]
    ++ definitions(Forms, File, Exports);
definitions([_ | Forms], File, Exports) ->
    definitions(Forms, File, Exports).

-spec compiled(module(), file:filename(), #host{}) -> binary().
compiled(Module, File, Host) ->
    case get({?MODULE, Module}) of
        undefined ->
            Beam = compile(Module, File, Host),
            put({?MODULE, Module}, Beam),
            code:is_sticky(Module) andalso refuse("OTP has a module of this name", [], {File, 1}),
            {module, _} = code:load_binary(Module, File, Beam),
            load_helpers(Beam, Host),
            Beam;
        Beam ->
            Beam
    end.

-spec compile(module(), file:filename(), #host{}) -> binary().
compile(Module, File, #host{options = Options}) ->
    case compile:noenv_file(File, [binary, debug_info, return | Options]) of
        {ok, Module, Beam, _} -> Beam;
        {ok, Other, _, _} -> refuse("this module is ~tw, not ~tw", [Other, Module], {File, 1});
        {error, Errors, Warnings} ->
            [{Where, [{Place, Reporter, Problem} | _]} | _] = Errors ++ Warnings,
            refuse("~ts", [Reporter:format_error(Problem)], {Where, line(Place)})
    end.

-spec line(erl_anno:location() | none) -> erl_anno:line().
line(none) -> 1;
line(Place) -> erl_anno:line(erl_anno:new(Place)).

-spec refuse(string(), [term()], place()) -> no_return().
refuse(Format, Values, Place) ->
    throw({?MODULE, failure(Format, Values, [Place])}).

%% A macro module may call others whose sources are in the same folders.
-spec load_helpers(binary(), #host{}) -> [binary()].
load_helpers(Beam, #host{folders = Folders} = Host) ->
    {ok, {_, [{imports, Imports}]}} = beam_lib:chunks(Beam, [imports]),
    [compiled(Module, File, Host)
     || Module <- lists:usort([Module || {Module, _, _} <- Imports]),
        Folder <- Folders,
        File <- [filename:join(Folder, atom_to_list(Module) ++ ".erl")],
        filelib:is_regular(File),
        not code:is_sticky(Module)].

-spec definition(binary()) -> compile:option().
definition(Bytes) ->
    case string:split(unicode:characters_to_list(Bytes), "=") of
        [Name, [_ | _] = Value] ->
            {ok, Tokens, _} = erl_scan:string(Value ++ " ."),
            {ok, Term} = erl_parse:parse_term(Tokens),
            {d, list_to_atom(Name), Term};
        [Name | _] ->
            {d, list_to_atom(Name)}
    end.

%%% The files that the compiler and the macros read, for --depfile

-spec collect_reads(#{term() => read}) -> {pid(), [file:filename_all()]}.
collect_reads(Files) ->
    receive
        {trace, _, call, {file, _, [Name | Modes]}} ->
            Writes = [Mode || Mode <- lists:flatten(Modes),
                              lists:member(Mode, [write, append, exclusive, ram])],
            collect_reads(if Writes =:= [] -> Files#{Name => read}; true -> Files end);
        {report, Host} ->
            Found = [Name || Name <- maps:keys(Files), (catch filelib:is_regular(Name)) =:= true],
            Host ! {self(), lists:usort(lists:map(fun filename:absname/1, Found))}
    end.

%%% Bytes

-spec path(binary()) -> file:filename().
path(Bytes) -> unicode:characters_to_list(Bytes, file:native_name_encoding()).

-spec path_bytes(file:filename_all()) -> binary().
path_bytes(Path) when is_binary(Path) -> Path;
path_bytes(Path) -> unicode:characters_to_binary(Path, unicode, file:native_name_encoding()).

-spec field(field()) -> iodata().
field(Value) when is_atom(Value) -> field(atom_to_binary(Value));
field(Value) when is_integer(Value) -> field(integer_to_binary(Value));
field(Bytes) -> [<<(byte_size(Bytes)):32>>, Bytes].
