%% @private Describes a module of filters and tags, as terms of a request to quotec.
-module(quote_dtl_library).

-export([inventory/3, exports/2]).

%% @doc A library that `{% load Name %}' finds. One that quotec ships needs no module of its name.
-spec inventory(atom(), module(), IsShipped :: boolean()) -> [tuple()].
inventory(Name, Module, IsShipped) ->
    case lists:member({inventory, 1}, functions(Module)) of
        true ->
            Kinds = [filters, tags, block_tags],
            Entries = [{Kind, Entry} || Kind <- Kinds, Entry <- listed(Module, Kind)],
            [{library, Name} | lists:append([entry(Name, Module, Each) || Each <- Entries])];
        false when IsShipped, Module =:= Name ->
            [{library, Name}];
        false ->
            [{library, Name}, {warning, {load_library, Name, Module}}]
    end.

%% @doc A module whose exports are all filters, or all tags, and need no loading.
-spec exports(filters | tags, module()) -> [tuple()].
exports(filters, erlydtl_contrib_humanize) ->
    %% Its one filter is built in.
    [];
exports(Kind, Module) ->
    Names = lists:usort([Name || {Name, _} <- functions(Module), Name =/= module_info]),
    lists:append([entry(Module, Module, {Kind, Name}) || Name <- Names]) ++
        [{library, Module}, {preload, Module}] ++
        [{warning, {load, Module, nofile}} || functions(Module) =:= []].

%% A library that was written for ErlyDTL has no clause for block_tags.
-spec listed(module(), atom()) -> [atom() | {atom(), atom()}].
listed(Module, block_tags) ->
    try
        [_ | _] = Module:inventory(block_tags)
    catch
        error:_ -> []
    end;
listed(Module, Kind) ->
    Module:inventory(Kind).

-spec entry(atom(), module(), {atom(), atom() | {atom(), atom()}}) -> [tuple()].
entry(Library, Module, {Kind, {Name, Function}}) ->
    case proplists:get_all_values(Function, functions(Module)) of
        [] -> [{warning, {no_function, Module, Function}}];
        Arities -> [{library, Library, Kind, Name, Module, Function, Arity} || Arity <- Arities]
    end;
entry(Library, Module, {Kind, Name}) ->
    entry(Library, Module, {Kind, {Name, Name}}).

-spec functions(module()) -> [{atom(), arity()}].
functions(Module) ->
    case code:ensure_loaded(Module) of
        {module, _} -> Module:module_info(exports);
        {error, _} -> []
    end.
