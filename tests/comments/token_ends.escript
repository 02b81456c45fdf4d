#!/usr/bin/env escript
%% For each file that is named on stdin, prints a line with the offsets at which its tokens end.
-mode(compile).

main([]) ->
    case io:get_line("") of
        eof -> ok;
        Line ->
            {ok, Bytes} = file:read_file(string:chomp(Line)),
            print_ends(Bytes),
            io:nl(),
            main([])
    end.

print_ends(Bytes) ->
    case unicode:characters_to_list(Bytes) of
        Chars when is_list(Chars) -> print_ends(erl_scan:string(Chars, 1, [text, return]), 0);
        _ -> ok
    end.

print_ends({ok, [Token | Tokens], End}, Offset) ->
    Next = Offset + byte_size(unicode:characters_to_binary(erl_scan:text(Token))),
    %% A blank would turn the dot of a record's field into a full stop.
    IsPassed = lists:member(erl_scan:category(Token), [white_space, comment, '.']),
    IsPassed orelse io:format("~b ", [Next]),
    print_ends({ok, Tokens, End}, Next);
print_ends(_, _) -> ok.
