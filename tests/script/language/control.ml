#use "../show.ml";;

(* Loops *)
let () =
  for i = 1 to 3 do int i done;
  for i = 2 downto 1 do int i done;
  for _ = 1 to 0 do int 0 done

let () = for i = max_int - 1 to max_int do int i done; for i = noisy 1 to noisy 1 do int i done
let () = let n = ref 3 in while decr n; !n > 0 do int !n done

(* Exceptions *)
exception Plain
exception Carrying of int * string
exception Alias = Plain

let catch action =
  try action () with
  | Plain -> "plain"
  | Carrying (0, text) | Failure text -> text
  | Carrying (n, _) when n > 5 -> "large"

let () =
  List.iter (fun e -> str (catch (fun () -> raise e))) [
    Alias;
    Carrying (0, "a");
    Carrying (6, "");
  ]

let () = fails (fun () -> catch (fun () -> raise (Carrying (1, "passes"))))
let () = fails (fun () -> 1 / 0); fails (fun () -> [||].(0)); fails (fun () -> "".[-1])
let () = try assert (1 > 2) with Assert_failure (_, line, column) -> ints [ line; column ]
let () = try match 1 with 0 -> () with Match_failure (_, line, column) -> ints [ line; column ]
let parse text = match int_of_string text with 0 | (exception Failure _) -> -1 | n -> n
let () = ints (List.map parse [ "0"; "x"; "7" ])
let () = fails (fun () -> match 1 with _ -> raise Plain | exception Plain -> ())

let () =
  let fresh () = let exception Own in (Own, function Own -> true | _ -> false) in
  let first, is_first = fresh () and second, _ = fresh () in
  bools [ is_first first; is_first second ]

let () =
  try
    for i = 1 to 9 do
      try if i = 3 then raise Exit else if is_even i then raise Plain with Plain -> int i
    done
  with Exit -> str "left"

let rec endless n = 1 + endless n
let () = try int (endless 0) with Stack_overflow -> str "overflow"

type extensible = ..
type extensible += One | Other of int

let () = ints (List.map (function One -> 1 | Other n -> n | _ -> 0) [ One; Other 2 ])

(* Lazy values *)
let once = lazy (noisy 1)
let () = bool (Lazy.is_val once); int (Lazy.force once + Lazy.force once); bool (Lazy.is_val once)
let broken = lazy (noisy 2 / 0)
let () = fails (fun () -> Lazy.force broken); fails (fun () -> Lazy.force broken)
let rec knot = lazy (Lazy.force knot + 1)
let () = try int (Lazy.force knot) with Lazy.Undefined -> str "undefined"

type stream = More of int * stream Lazy.t

let rec ones = More (1, lazy ones)
let () = let (More (_, (lazy (More (n, _))))) = ones in int n

(* Literals *)
let () = ints [ 0xFF; 0o17; 0b101; 1_000; -4611686018427387904; max_int + 1; __LINE__ ]
let () = reals [ 1e3; 0x1.8p1; 1_0.5; -0. ]
let () = strs [ "\065\x41\o101\u{e9}\t"; {|"\n|}; {id||}|id}; "a\
                b" ]
