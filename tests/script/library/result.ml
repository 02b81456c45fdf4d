#use "../show.ml";;
open Result

let show = line (fold ~ok:string_of_int ~error:as_string)

let check result =
  ints [ value result ~default:0; compare ~ok:Int.compare ~error:String.compare result (ok 1) ];
  List.iter show [
    bind result ok;
    join (ok result);
    map succ result;
    map_error (( ^ ) "x") result;
  ];
  bools [ is_ok result; is_error result; equal ~ok:( = ) ~error:( = ) result (error "e") ];
  iter int result;
  iter_error str result;
  some_int (to_option result);
  ints (to_list result @ List.of_seq (to_seq result));
  fails (fun () -> get_ok result);
  fails (fun () -> get_error result)

let () = List.iter check [ ok 2; error "e" ]
