#use "../show.ml";;
open Option

let check option =
  ints [
    value option ~default:0;
    fold option ~none:0 ~some:succ;
    compare Int.compare option (some 1);
  ];
  List.iter some_int [
    bind option some;
    join (some option);
    map succ option;
    Result.to_option (to_result option ~none:"");
  ];
  bools [ is_none option; is_some option; equal ( = ) option none ];
  iter int option;
  ints (to_list option @ List.of_seq (to_seq option));
  fails (fun () -> get option)

let () = List.iter check [ none; some 2 ]
