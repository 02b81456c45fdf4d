%% @doc Tells whether the files that a module was made from have changed.
-module(quote_inputs).

-export([digests/1, are_current/1]).
-export_type([digests/0]).

-type digests() :: [{file:filename_all(), binary() | unreadable}].

-spec digests([file:filename_all()]) -> digests().
digests(Paths) -> [{filename:absname(Path), digest(Path)} || Path <- lists:usort(Paths)].

-spec are_current(digests()) -> boolean().
are_current(Digests) -> lists:all(fun({Path, Digest}) -> digest(Path) =:= Digest end, Digests).

-spec digest(file:filename_all()) -> binary() | unreadable.
digest(Path) ->
    case file:read_file(Path) of
        {ok, Bytes} -> erlang:md5(Bytes);
        {error, eisdir} -> erlang:md5(term_to_binary(filelib:wildcard("*", characters(Path))));
        {error, _} -> unreadable
    end.

-spec characters(file:filename_all()) -> string().
characters(Path) -> unicode:characters_to_list(Path, file:native_name_encoding()).
