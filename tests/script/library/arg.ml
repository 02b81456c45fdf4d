#use "../show.ml";;
open Arg

let flag = ref false and text = ref "" and count = ref 0 and scale = ref 0.

let options = [
  "-u", Unit (fun () -> str "unit"), " Take nothing";
  "-b", Bool bool, "BOOL Take a truth";
  "-on", Set flag, " Set";
  "-off", Clear flag, "";
  "-s", String str, "TEXT\tTake a text";
  "--text", Set_string text, "TEXT Keep a text";
  "-i", Int int, "N Take a number";
  "--count", Set_int count, "N Keep a number";
  "-f", Float real, "X Take a float";
  "--scale", Set_float scale, "X Keep a float";
  "-t", Tuple [ Int int; String str ], " Take two";
  "-c", Symbol ([ "a"; "b" ], str), " Choose";
  "--", Rest str, " Take each";
  "-all", Rest_all strs, " Take all";
]

let attempt words =
  (try parse_argv ~current:(ref 0) (Array.of_list ("tool" :: words)) (align options) str "Usage"
   with Bad message | Help message -> print_string message);
  Printf.printf "%b %S %d %g\n" !flag !text !count !scale

let () =
  attempt [ "-u"; "-b"; "true"; "-on"; "-s"; "x"; "--text=a=b"; "-i"; "-3"; "--count"; "4"; "file" ]

let () = attempt [ "-off"; "-f"; "1.5"; "--scale=2"; "-t"; "1"; "y"; "-c"; "b"; "--"; "-u"; "z" ]

let () =
  List.iter attempt [
    [ "-all"; "a"; "b" ];
    [ "-help" ];
    [ "-x" ];
    [ "-i" ];
    [ "-i"; "x" ];
    [ "-c"; "z" ];
    [ "-u=1" ];
  ]

let () = print_string (usage_string options "Plain"); usage [] "To standard error"
let () = parse_argv_dynamic ~current:(ref 0) [| "tool"; "-u" |] (ref options) str ""
let () = write_arg "words" [| "-i"; "7" |]

let () =
  parse_and_expand_argv_dynamic (ref 0) (ref [| "tool"; "-e"; "words"; "z" |])
    (ref (("-e", Expand read_arg, "") :: options)) str ""

let () =
  parse options str "";
  current := 0;
  parse_dynamic (ref options) str "";
  current := 0;
  parse_expand options str ""
