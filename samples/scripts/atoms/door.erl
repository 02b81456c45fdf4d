-module(door).
-export([new/0, next/2]).

-define(START, closed).

new() -> ?START.

next(closed, push) -> {ok, opened};
next(opened, pull) -> {ok, closed};
next(opend, push) -> {error, io_lib:format("it is ~p", [opened])};
next(closed, pull) -> {error, "it is closed"}.
