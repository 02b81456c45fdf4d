%% Calls of the filters and tags that users write.

%% A throw is the function's own way to end the render, and so becomes the error as it is.
call_library(Fun, Arguments, Place) ->
    try apply(Fun, Arguments) of
        Result -> library_text(Result)
    catch
        Class:Reason:Stack when Class =/= throw ->
            {module, Module} = erlang:fun_info(Fun, module),
            {name, Name} = erlang:fun_info(Fun, name),
            error({crash, {Module, Name, length(Arguments)}, Place, {Class, Reason, Stack}})
    end.

%% A value as a library's function receives it.
exported(undefined) -> <<>>;
exported(Value) -> untagged(Value).

untagged({safe, Text}) when is_binary(Text) -> Text;
untagged({list, List}) when is_list(List) -> List;
untagged({text_or_items, _, List}) -> List;
untagged(Value) -> Value.

%% An iolist is text, except where items are wanted: ["a", "b"] may be meant as either.
library_text([_ | _] = List) ->
    case is_printable(List) andalso unicode:characters_to_binary(List) of
        Text when is_binary(Text) -> {text_or_items, Text, List};
        _ -> List
    end;
library_text(Value) -> Value.

is_printable([C | Rest]) when is_integer(C) ->
    io_lib:printable_unicode_list([C]) andalso is_printable(Rest);
is_printable([Part | Rest]) -> is_printable(Part) andalso is_printable(Rest);
is_printable(Other) -> Other =:= [] orelse is_binary(Other).
