#use "../show.ml";;
open Hashtbl

type key = Plain | Carrying of string * float | Fields of { n : int }

(* The order of a table's entries reaches generated code, so it must be OCaml's. *)
let show table = iter (Printf.printf "%s=%d ") table; print_newline ()
let table = create 1
let () = for i = 1 to 100 do add table ("k" ^ string_of_int (i mod 70)) i done; show table

let () =
  ints [ length table; find table "k1" ];
  ints (find_all table "k1");
  some_int (find_opt table "x")

let () =
  remove table "k1";
  replace table "k2" 0;
  replace table "new" 5;
  show table;
  bool (mem table "k1")

let () = int (fold (fun _ n sum -> (sum * 3) + n) table 0); fails (fun () -> find table "x")
let other = copy table

let () =
  filter_map_inplace (fun _ n -> if is_even n then Some (-n) else None) other;
  show other;
  show table

let () =
  strs (List.of_seq (to_seq_keys other));
  ints (List.of_seq (to_seq_values other));
  show (of_seq (to_seq other))

let () =
  clear other;
  add_seq other (to_seq table);
  show other;
  reset other;
  replace_seq other (to_seq table);
  show other

let () =
  let { num_buckets; bucket_histogram; _ } = stats table in
  ints (num_buckets :: Array.to_list bucket_histogram)

let () =
  ints [
    hash 0;
    hash (-1);
    hash max_int;
    hash "";
    hash "abcde";
    hash 'a';
    hash 1.5;
    hash 1l;
    hash (-1L);
    hash ();
    hash true;
  ]

let () =
  ints [
    hash (1, "a");
    hash (List.init 30 succ);
    hash [| 1.; 2. |];
    hash (Some [ None ]);
    hash `A;
    hash (`B 1);
    hash (ref 1);
  ]

let () =
  ints [
    hash Plain;
    hash (Carrying ("a", 0.));
    seeded_hash 7 "a";
    hash_param 2 3 [ 1; 2; 3 ];
    seeded_hash_param 2 3 4 [ 1; 2 ];
  ]

let () = bool (is_randomized ())

module Caseless = Make (struct
  type t = string
  let equal a b = String.lowercase_ascii a = String.lowercase_ascii b
  let hash text = hash (String.lowercase_ascii text)
end)

let () =
  let table = Caseless.create 8 in
  List.iteri (fun i key -> Caseless.replace table key i) [ "a"; "B"; "A"; "c" ];
  Caseless.iter (Printf.printf "%s=%d\n") table
let () = ints (List.map Hashtbl.hash [ Not_found; Failure "a"; Stack_overflow; End_of_file ])

type inline = Inline of { x : int; y : int }
type any = Any : 'a -> any

let () = int (Hashtbl.hash (Inline { x = 1; y = 2 }))
let () = ints (List.map (compare (Any 1)) [ Any '\001'; Any "a"; Any abs; Any None ])
