%% -macro({records, accessors, [Record, Fields]}) exports a getter and a setter for each field.
-module(records).
-export([accessors/2]).
-tree_macros([accessors/2]).
-include_lib("syntax_tools/include/merl.hrl").

-spec accessors(erl_parse:abstract_expr(), erl_parse:abstract_expr()) -> [merl:tree_or_trees()].
accessors(Record, Fields) -> [accessor(Record, Field) || Field <- erl_syntax:list_elements(Fields)].

-spec accessor(erl_parse:abstract_expr(), erl_parse:abstract_expr()) -> merl:tree_or_trees().
accessor(Record, Field) ->
    Setter = merl:term(list_to_atom("set_" ++ erl_syntax:atom_name(Field))),
    ?Q([
        "-export(['@Field'/1, '@Setter'/2]).",
        "'@Field'(Whole) -> Whole#'@Record'.'@Field'.",
        "'@Setter'(Value, Whole) -> Whole#'@Record'{'@Field' = Value}."
    ]).
