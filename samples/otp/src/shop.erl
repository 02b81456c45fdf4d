-module(shop).
-export([item/2, receipt/1]).
-macro_modules([log, static]).

-record(item, {name :: atom(), count :: pos_integer()}).
-macro({records, accessors, [item, [name, count]]}).

-spec item(atom(), pos_integer()) -> #item{}.
item(Name, Count) -> #item{name = Name, count = Count}.

-spec receipt([#item{}]) -> iodata().
receipt(Items) ->
    Total = lists:sum([count(Item) * shop_prices:price(name(Item)) || Item <- Items]),
    log:info("sold for ~b", [Total]),
    Rule = static:eval(binary:copy(<<"-">>, 8)),
    {ok, Page} = receipt_dtl:render([{items, Items}, {rule, Rule}, {total, Total}]),
    Page.

-ifdef(TEST).
-include_lib("eunit/include/eunit.hrl").

receipt_test() ->
    Items = [set_count(2, item(tea, 1)), set_name(scone, item(tea, 1))],
    Expected = <<"Shop\n2 tea\n1 scone\n--------\n8\n">>,
    ?assertEqual(Expected, iolist_to_binary(receipt(Items))).
-endif.
