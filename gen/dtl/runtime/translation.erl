%% Translation, through the render options translation_fun and locale.

%% A Phrase is a string, or {Singular, {Plural, Count}}. The Context is null when there is none.
translation(Phrase, Context, Options) ->
    Locale =
        case truthy(Context) of
            true -> {option(locale, Options, default), characters(text(Context))};
            false -> option(locale, Options, default)
        end,
    case call_translator(option(translation_fun, Options, none), Phrase, Locale) of
        Nothing when Nothing =:= default; Nothing =:= <<>>; Nothing =:= "" -> untranslated(Phrase);
        Text -> utf8(Text)
    end.

call_translator(none, _, _) -> default;
call_translator(Fun, Phrase, Locale) when is_function(Fun, 2) -> Fun(Phrase, Locale);
call_translator(Fun, Phrase, _) when is_function(Fun, 1) -> Fun(single_phrase(Phrase));
call_translator(Fun, Phrase, Locale) when is_function(Fun, 0) ->
    call_translator(Fun(), Phrase, Locale);
call_translator({Module, Name}, Phrase, Locale) -> call_translator(Module:Name(), Phrase, Locale);
call_translator({Module, Name, Arguments}, Phrase, Locale) ->
    call_translator(apply(Module, Name, Arguments), Phrase, Locale);
call_translator(Other, _, _) -> error({bad_translation_fun, Other}).

single_phrase(Phrase) -> characters(untranslated(Phrase)).

untranslated({Singular, {_, Count}}) when Count == 1 -> utf8(Singular);
untranslated({_, {Plural, _}}) -> utf8(Plural);
untranslated(Text) -> utf8(Text).

translate(Value, Context, Options) ->
    case text(Value) of
        <<>> -> Value;
        Text -> as_safe_as(Value, translation(characters(Text), Context, Options))
    end.

%% For a message that was translated when it was compiled.
with_translations(ByLocale, Options) ->
    Text = maps:get(option(locale, Options, default), ByLocale, default),
    with_option(translation_fun, fun(_, _) -> Text end, Options).

plural_count(Value) ->
    case comparable(Value) of
        Count when is_number(Count) -> Count;
        _ -> error({not_a_number, Value})
    end.

%% Fields pairs each name with its text. A translation that names any other is not used.
translate_block(Phrase, Context, Fields, Options) ->
    try
        interpolate(translation(Phrase, Context, Options), Fields, fun(_) -> throw(no_field) end)
    catch
        throw:no_field -> interpolate(untranslated(Phrase), Fields, fun(Written) -> Written end)
    end.

interpolate(Message, Fields, Unknown) ->
    [First | Others] = split(Message, <<"{{">>),
    Filled = [fill_field(binary:split(Part, <<"}}">>), Fields, Unknown) || Part <- Others],
    iolist_to_binary([First | Filled]).

fill_field([Unclosed], _, _) -> ["{{", Unclosed];
fill_field([Name, Text], Fields, Unknown) ->
    case lists:keyfind(strip(Name), 1, Fields) of
        {_, Field} -> [Field, Text];
        false -> [Unknown(["{{", Name, "}}"]), Text]
    end.
