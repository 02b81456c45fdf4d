%% The striptags filter, which reads markup as Python's HTML parser does.

filter_striptags(Value) -> as_safe_as(Value, strip_tags(text(Value), 50)).

%% Removing a tag can uncover another, as in "<<b>i>".
strip_tags(Text, Passes) ->
    case {binary:matches(Text, <<"<">>), binary:matches(Text, <<">">>)} of
        {Openers, Closers} when Openers =:= []; Closers =:= [] -> Text;
        _ when Passes =:= 0 -> error(tags_nested_too_deeply);
        {Openers, Closers} ->
            {Last, _} = lists:last(Closers),
            Tails = {
                byte_size(Text) - Last,
                tail(Text, <<"<!--">>, "--\\s*>"),
                tail(Text, <<"<![">>, "]]>")
            },
            Stripped = iolist_to_binary(strip_once(Text, Tails)),
            case length(binary:matches(Stripped, <<"<">>)) =:= length(Openers) of
                true -> Text;
                false -> strip_tags(Stripped, Passes - 1)
            end
    end.

%% How far from the end the last Closer starts. A search for one in less would only take time.
tail(Text, Opener, Closer) ->
    case contains(Text, Opener) andalso re:run(Text, Closer, [global]) of
        {match, Matches} -> lists:min([byte_size(Text) - Start || [{Start, _}] <- Matches]);
        _ -> infinity
    end.

strip_once(<<"<", Rest/binary>>, {TagTail, _, _} = Tails) when byte_size(Rest) >= TagTail ->
    case after_markup(Rest, Tails) of
        text -> [$< | strip_once(Rest, Tails)];
        unfinished ->
            [Kept, After] = binary:split(Rest, <<">">>),
            [$<, Kept, $> | strip_once(After, Tails)];
        {raw, Name, Content} ->
            case re:split(Content, ["</\\s*", Name, "\\s*>"], [caseless, {parts, 2}]) of
                [Kept, After] -> [Kept | strip_once(After, Tails)];
                _ -> []
            end;
        After -> strip_once(After, Tails)
    end;
strip_once(<<"&", Rest/binary>>, Tails) ->
    %% A reference comes out with a semicolon, whether or not it had one.
    Reference = "([a-zA-Z][-.a-zA-Z0-9]*)(?:;|(?=[^a-zA-Z0-9]))|"
        "(#[0-9]+|#[xX][0-9a-fA-F]+)(?:;|(?=[^0-9a-fA-F]))",
    case re:run(Rest, ["^(?|", Reference, ")"], [{capture, all, binary}]) of
        {match, [Whole, Name]} -> [$&, Name, $; | strip_once(skip(byte_size(Whole), Rest), Tails)];
        nomatch -> [$& | strip_once(Rest, Tails)]
    end;
strip_once(<<C, Rest/binary>>, Tails) -> [C | strip_once(Rest, Tails)];
strip_once(<<>>, _) -> [].

after_closer(Text, _, Tail) when byte_size(Text) < Tail -> unfinished;
after_closer(Text, Closer, _) ->
    {match, [{Start, Size}]} = re:run(Text, Closer),
    skip(Start + Size, Text).

after_markup(<<"!--", Rest/binary>>, {_, Tail, _}) -> after_closer(Rest, "--\\s*>", Tail);
after_markup(<<"![CDATA[", Rest/binary>>, {_, _, Tail}) -> after_closer(Rest, "]]>", Tail);
after_markup(<<C, Rest/binary>>, _) when C =:= $/; C =:= $!; C =:= $? ->
    lists:last(binary:split(Rest, <<">">>));
after_markup(<<C, _/binary>> = Tag, _) when C >= $a, C =< $z; C >= $A, C =< $Z ->
    {Name, Attributes} = tag_name(Tag, []),
    case after_attributes(Attributes) of
        {open, After} when Name =:= "script"; Name =:= "style" -> {raw, Name, After};
        {_, After} -> After;
        unfinished -> unfinished
    end;
after_markup(_, _) -> text.

tag_name(<<C, Rest/binary>>, Name) when
    C =/= $>, C =/= $/, C =/= $\s, C =/= $\t, C =/= $\n, C =/= $\r, C =/= $\f
->
    tag_name(Rest, [ascii_lower(C) | Name]);
tag_name(Rest, Name) -> {lists:reverse(Name), Rest}.

after_attributes(<<">", After/binary>>) -> {open, After};
after_attributes(<<"/>", After/binary>>) -> {closed, After};
after_attributes(<<"=", Rest/binary>>) -> attribute_value(Rest);
after_attributes(<<_, Rest/binary>>) -> after_attributes(Rest);
after_attributes(<<>>) -> unfinished.

attribute_value(<<C, Rest/binary>>) when C =:= $=; C =< $\s -> attribute_value(Rest);
attribute_value(<<Quote, Rest/binary>>) when Quote =:= $"; Quote =:= $' ->
    case binary:split(Rest, <<Quote>>) of
        [_, After] -> after_attributes(After);
        [_] -> unfinished
    end;
attribute_value(Bare) -> bare_value(Bare).

bare_value(<<C, Rest/binary>>) when C > $\s, C =/= $> -> bare_value(Rest);
bare_value(Rest) -> after_attributes(Rest).
