%% static:eval(Expression) is the value that the expression has while the module is compiled.
-module(static).
-export([eval/1]).
-tree_macros([eval/1]).

-spec eval(erl_parse:abstract_expr()) -> erl_parse:abstract_expr().
eval(Expression) ->
    {value, Value, _} = erl_eval:expr(Expression, erl_eval:new_bindings()),
    erl_parse:abstract(Value).
