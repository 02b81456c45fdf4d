%% ErlyDTL's tags and translations.

regroup(Value, KeyOf) ->
    Groups = groups([{KeyOf(Item), Item} || Item <- loop_items(Value)]),
    [[{grouper, Key}, {list, Members}] || {Key, {list, Members}} <- Groups].

grouper(Key) -> Key.

widthratio(Value, Maximum, Width) ->
    integer_to_binary(round(numeric(Value) / numeric(Maximum) * numeric(Width))).

rendered({ok, Page}) -> iolist_to_binary(Page);
rendered({error, Reason}) -> error(Reason).

%% The name may come from the data, so it cannot leave the folder.
server_include(Name, {Folder, Module, Function, Arguments}) ->
    Path = filename:join(Folder, text(Name)),
    filelib:safe_relative_path(text(Name), Folder) =/= unsafe orelse
        error({read_file, Path, outside_doc_root}),
    case apply(Module, Function, [Path | Arguments]) of
        {ok, Text} -> iolist_to_binary(Text);
        {error, Reason} -> error({read_file, Path, Reason})
    end.

%% A literal reaches the translator as a list of bytes, and a variable as it is.
translate({safe, Text}, Context, Options) ->
    {safe, translation(characters(Text), Context, Options)};
translate(Value, Context, Options) -> translated(Value, Context, Options, text(Value)).

translation(Phrase, Context, Options) ->
    translated(phrase_bytes(Phrase), Context, Options, untranslated(Phrase)).

phrase_bytes({Singular, {Plural, Count}}) ->
    {phrase_bytes(Singular), {phrase_bytes(Plural), Count}};
phrase_bytes(Characters) -> binary_to_list(utf8(Characters)).

translated(Phrase, Context, Options, Default) ->
    Locale = option(locale, Options, default),
    case Context of
        null -> in_locale(Phrase, Locale, Options, Default);
        _ -> in_locale(Phrase, {Locale, binary_to_list(text(Context))}, Options, Default)
    end.

in_locale(Phrase, Locale, Options, Default) ->
    case call_translator(option(translation_fun, Options, none), Phrase, Locale) of
        Nothing when Nothing =:= default; Nothing =:= <<>>; Nothing =:= "" -> text(Default);
        Text -> text(Text)
    end.

single_phrase({Singular, {_, _}}) -> Singular;
single_phrase(Phrase) -> Phrase.

plural_count(Value) -> numeric(Value).
