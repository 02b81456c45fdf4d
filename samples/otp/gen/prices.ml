let prices = [ ("tea", 3); ("scone", 2) ]
let clause (name, price) = <:erl.clause< $atom:name$ -> $int:price$ >>

let () =
  Tree.print
    <:erl.form<
      -module(shop_prices).
      -export([price/1]).
      price(Name) -> case Name of $list:List.map clause prices$ end.
    >>
