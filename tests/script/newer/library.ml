(* What the library has gained since OCaml 4.13. library.expected is what OCaml 5.3 prints. *)
#use "../show.ml";;

let some = [ 3; 1; 4; 1; 5 ]
let show sequence = ints (List.of_seq sequence)

let () =
  List.(iter ints [
    take 2 some;
    drop 2 some;
    take_while (( <> ) 4) some;
    drop_while (( <> ) 4) some;
  ])

let () =
  List.(some_int (find_index is_even some);
        some_int (find_mapi (fun i x -> if x = 5 then Some i else None) some))

let () =
  let a = Array.of_list some in
  Array.map_inplace succ a;
  Array.mapi_inplace ( + ) a;
  ints (Array.to_list a);
  some_int (Array.find_index is_even a)

let () = ints (Array.to_list (Array.init_matrix 2 2 ( - )).(1)); int (Fun.compose succ abs (-1))

let () =
  let open Seq in
  let s = List.to_seq some in
  List.iter show [
    init 3 succ;
    take 3 (ints 5);
    take 2 (repeat 1);
    take 7 (cycle s);
    take 3 (iterate (( * ) 2) 1);
    drop 3 s;
    mapi ( + ) s;
    scan ( + ) 0 s;
    take_while (( <> ) 4) s;
    drop_while (( <> ) 4) s;
    map2 ( * ) s s;
    interleave s (return 0);
    sorted_merge Int.compare (init 3 succ) (init 2 succ);
    memoize s;
    once s;
    of_dispenser (to_dispenser s);
    fst (unzip (zip s s));
    fst (partition is_even s);
    fst (partition_map Either.left s);
  ];
  iter show (group ( = ) (List.to_seq [ 1; 1; 2 ]));
  iter show (transpose (List.to_seq [ s; init 2 succ ]));
  int_pairs (List.sort Stdlib.compare (List.of_seq (product (init 2 succ) (init 3 succ))));
  bool (exists (( = ) (3, 4)) (product (ints 0) (ints 0)));
  bools [ is_empty s; for_all is_even s; exists2 ( = ) s s; for_all2 ( < ) s s; equal ( = ) s s ];
  List.iter some_int [ find is_even s; find_index is_even s; Option.map fst (uncons s) ];
  List.iter int [
    length s;
    compare Int.compare s empty;
    fold_lefti (fun sum i x -> sum + i * x) 0 s;
  ]

let () =
  let module M = Map.Make (Int) in
  M.of_list [ (1, [ 2 ]) ] |> M.add_to_list 1 3 |> M.to_list |> List.iter (fun (_, all) -> ints all)

let rec decode text at =
  if at < String.length text then
    let d = String.get_utf_8_uchar text at in
    Uchar.(ints [
      to_int (utf_decode_uchar d);
      utf_decode_length d;
      Bool.to_int (utf_decode_is_valid d);
    ]);
    decode text (at + Uchar.utf_decode_length d)

let () =
  decode "aé日🐫\192\128\237\160\128\240\159\144" 0;
  bools (List.map String.is_valid_utf_8 [ "é"; "\255" ])

let () =
  let b = Bytes.make 3 '.' in
  int (Bytes.set_utf_8_uchar b 1 (Uchar.of_int 0xE9));
  str (Bytes.to_string b)

let () = Out_channel.with_open_text "lines" (fun out -> Out_channel.output_string out "a\nb")

let () =
  strs In_channel.(with_open_text "lines" input_lines);
  str In_channel.(with_open_bin "lines" input_all)
