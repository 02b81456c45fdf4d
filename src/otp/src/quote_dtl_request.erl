%% @private Has quotec compile a template. Its options, files and libraries go as terms, and quotec
%% asks for those that it turns out to need. The terms are listed in quote's gen/dtl/request.hpp.
-module(quote_dtl_request).

-export([forms/3, name_of/2]).
-export_type([target/0]).

-type target() :: {file | dir, file:name_all()} | {template, iodata()} | runtime.
-type options() :: quote_dtl:options().
-type diagnostics() :: quote_program:diagnostics().
-type outcome() ::
    {ok, [erl_parse:abstract_form()], diagnostics()} | {error, diagnostics(), diagnostics()}.
%% A warning travels among the terms, and is taken out before they are sent.
-type terms() :: [tuple() | atom()].

%% @doc What messages call the template.
-spec name_of(target(), module()) -> file:filename().
name_of({Kind, Path}, _) when Kind =/= template -> characters(Path);
name_of(_, Module) -> atom_to_list(Module).

-spec forms(target(), module(), options()) -> outcome().
forms(Target, Module, Given) ->
    File = name_of(Target, Module),
    Options = Given ++ [{doc_root, own_folder(Target)}],
    try
        Terms = [settings(Options), target(Target, File, Options), preloaded(Options)],
        ask([{module, Module} | lists:append(Terms)], File, Options)
    catch
        throw:{?MODULE, Reason} -> {error, [{File, [{none, quote_dtl, Reason}]}], []}
    end.

-spec own_folder(target()) -> file:name_all().
own_folder({file, Path}) -> filename:dirname(Path);
own_folder({dir, Path}) -> Path;
own_folder(_) -> ".".

-spec ask(terms(), file:filename(), options()) -> outcome().
ask(Terms, File, Options) ->
    Notes = [Note || {warning, _} = Note <- Terms],
    Warnings = [{File, [{none, quote_dtl, Reason}]} || {warning, Reason} <- Notes],
    Request = {input, term_to_binary(Terms -- Notes)},
    case quote_program:run(["dtl", "--erlydtl", "--request", Request, "-o", output]) of
        {ok, Text, _} ->
            {ok, Tokens, _} = erl_scan:string(unicode:characters_to_list(Text)),
            case parse(Tokens) of
                [{attribute, _, needs, Needs}] ->
                    More = lists:flatmap(fun(Need) -> supply(Need, Options) end, Needs),
                    ask(Terms ++ More, File, Options);
                Forms ->
                    {ok, Forms, Warnings}
            end;
        {error, Reason} ->
            {error, quote_program:errors(Reason, File), Warnings}
    end.

-spec parse(erl_scan:tokens()) -> [erl_parse:abstract_form()].
parse([]) ->
    [];
parse(Tokens) ->
    {Front, [Dot | Rest]} = lists:splitwith(fun(Token) -> element(1, Token) =/= dot end, Tokens),
    {ok, Form} = erl_parse:parse_form(Front ++ [Dot]),
    [Form | parse(Rest)].

-spec target(target(), file:filename(), options()) -> terms().
target(runtime, _, _) ->
    [runtime_only];
target({template, Text}, File, _) ->
    [{template, bytes(File), text(Text)}];
target({file, Path}, File, Options) ->
    case read(Path, Options) of
        {ok, Text} -> [{template, bytes(File), text(Text)}];
        {error, Reason} -> throw({?MODULE, {read_file, File, Reason}})
    end;
target({dir, Folder}, File, _) ->
    Tags = tags_in(Folder),
    [{folder, bytes(File)}] ++
        [{Kind, Tag, Path} || Kind <- [folder_tag, template_tag], {Tag, Path} <- Tags] ++
        [{warning, {read_file, File, enoent}} || not filelib:is_dir(Folder)].

-spec tags_in(file:name_all()) -> [{atom(), binary()}].
tags_in(Folder) ->
    Add = fun(Path, Tags) ->
        Tag = list_to_atom(characters(filename:basename(Path))),
        lists:keymember(Tag, 1, Tags) andalso throw({?MODULE, {same_name, Tag}}),
        [{Tag, bytes(filename:absname(Path))} | Tags]
    end,
    filelib:fold_files(Folder, "^[^.]", true, Add, []).

-spec settings(options()) -> terms().
settings(Options) ->
    List = fun(Name) -> proplists:get_value(Name, Options, []) end,
    Plain = [auto_escape, lists_0_based, tuples_0_based, runtime],
    Records = lists:ukeysort(1, List(record_info)),
    {Module, Function, Arguments} = reader(Options),
    Reader = {bytes(doc_root(Options)), Module, Function, Arguments},
    lists:append([
        [Option || Name <- Plain, {_, _} = Option <- [proplists:lookup(Name, Options)]],
        [{field, Record, Field} || {Record, Fields} <- Records, Field <- Fields],
        variables(default, List(default_vars)),
        variables(constant, List(constants)),
        [{reader, value(reader_options, Reader)}],
        [translates || proplists:get_value(translation_fun, Options, none) =/= none],
        [
            {warning, {ignored_option, Name}}
         || Name <- [extension_module, scanner_module], proplists:is_defined(Name, Options)
        ]
    ]).

-spec variables(default | constant, [{atom() | unicode:chardata(), term()}] | map()) -> terms().
variables(Kind, Map) when is_map(Map) ->
    variables(Kind, maps:to_list(Map));
variables(Kind, Pairs) ->
    [{Kind, list_to_atom(characters(Name)), value(Name, Value)} || {Name, Value} <- Pairs].

-spec value(term(), term()) -> term().
value(Name, Fun) when is_function(Fun, 0) ->
    value(Name, Fun());
value(Name, Value) ->
    is_literal(Value) orelse throw({?MODULE, {not_a_term, Name}}),
    Value.

-spec is_literal(term()) -> boolean().
is_literal([Head | Tail]) -> is_literal(Head) andalso is_literal(Tail);
is_literal(Tuple) when is_tuple(Tuple) -> is_literal(tuple_to_list(Tuple));
is_literal(Map) when is_map(Map) -> is_literal(maps:to_list(Map));
is_literal(Term) -> Term =:= [] orelse is_atom(Term) orelse is_number(Term) orelse is_binary(Term).

-spec preloaded(options()) -> terms().
preloaded(Options) ->
    List = fun(Name) -> proplists:get_value(Name, Options, []) end,
    Folders = [Folder || {custom_tags_dir, Folder} <- Options],
    %% A later definition replaces an earlier one, and the first of these modules is to win.
    Modules =
        [{tags, Module} || Module <- List(custom_tags_modules)] ++
            [{filters, Module} || Module <- List(custom_filters_modules)],
    lists:append(
        [[{template_tag, Tag, Path} || {Tag, Path} <- tags_in(Folder)] || Folder <- Folders] ++
            [quote_dtl_library:exports(Kind, Module) || {Kind, Module} <- lists:reverse(Modules)] ++
            [[{preload, Name}] || Name <- List(default_libraries)]
    ).

-spec supply(tuple(), options()) -> terms().
supply({library, Name, IsShipped}, Options) ->
    Module = proplists:get_value(Name, proplists:get_value(libraries, Options, []), Name),
    quote_dtl_library:inventory(Name, Module, IsShipped);
supply({file, Name}, Options) ->
    Path = characters(filename:join(doc_root(Options), Name)),
    case read(Path, Options) of
        {ok, Text} -> [{file, Name, bytes(Path), text(Text)}];
        {error, Why} -> [{unreadable, Name, bytes(quote_dtl:format_error({read_file, Path, Why}))}]
    end;
supply({translation, Text, Context}, Options) ->
    Translator = proplists:get_value(translation_fun, Options),
    Locales = [Locale || {locale, Locale} <- Options] ++ proplists:get_value(locales, Options, []),
    Within = fun
        (Locale) when Context =:= <<>> -> Locale;
        (Locale) -> {Locale, binary_to_list(Context)}
    end,
    Table = [
        {Locale, text(Translated)}
     || Locale <- Locales,
        Translated <- [translate(Translator, binary_to_list(Text), Within(Locale))],
        Translated =/= default
    ],
    [{translation, Text, Context, maps:from_list(Table)}].

-spec translate(function() | tuple(), string(), term()) -> iodata() | default.
translate(Fun, Text, Locale) when is_function(Fun, 2) -> Fun(Text, Locale);
translate(Fun, Text, _) when is_function(Fun, 1) -> Fun(Text);
translate(Fun, Text, Locale) when is_function(Fun, 0) -> translate(Fun(), Text, Locale);
translate({Module, Name}, Text, Locale) -> translate(Module:Name(), Text, Locale);
translate({Module, Name, List}, Text, Locale) -> translate(apply(Module, Name, List), Text, Locale).

-spec doc_root(options()) -> file:name_all().
doc_root(Options) -> proplists:get_value(doc_root, Options).

%% The arguments are those that follow the path.
-spec reader(options()) -> {module(), atom(), list()}.
reader(Options) ->
    {Module, Function} = proplists:get_value(reader, Options, {file, read_file}),
    _ = code:ensure_loaded(Module),
    TakesOptions = not erlang:function_exported(Module, Function, 1),
    {Module, Function, [proplists:get_value(reader_options, Options, []) || TakesOptions]}.

-spec read(file:name_all(), options()) -> {ok, iodata()} | {error, term()}.
read(Path, Options) ->
    {Module, Function, Arguments} = reader(Options),
    apply(Module, Function, [Path | Arguments]).

%% The integers of a list are bytes if that gives UTF-8, and otherwise characters.
-spec text(iodata() | unicode:chardata()) -> binary().
text(Bytes) when is_binary(Bytes) ->
    Bytes;
text(List) ->
    try
        Bytes = iolist_to_binary(List),
        Bytes = unicode:characters_to_binary(Bytes)
    catch
        error:_ -> bytes(List)
    end.

-spec characters(file:name_all()) -> string().
characters(Name) -> unicode:characters_to_list(filename:flatten(Name)).

-spec bytes(file:name_all() | unicode:chardata()) -> binary().
bytes(Name) when is_atom(Name) -> atom_to_binary(Name);
bytes(Text) -> unicode:characters_to_binary(Text).
