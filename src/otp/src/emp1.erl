%% @doc quote_transform, under a name that modules written for EMP give.
-module(emp1).

-export([parse_transform/2]).

-spec parse_transform([quote_forms:form()], [compile:option()]) -> quote_transform:result().
parse_transform(Forms, Options) -> quote_transform:parse_transform(Forms, Options).
