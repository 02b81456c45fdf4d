(* Polymorphic variants, coercions and GADTs. *)
type atom = [ `Number of int | `Name of string ]
type term = [ atom | `List of term list ]
type size = private int

let show_atom = function `Number n -> string_of_int n | `Name text -> text

let rec show : term -> string = function
  | #atom as leaf -> show_atom leaf
  | `List parts -> "(" ^ String.concat " " (List.map show parts) ^ ")"

let widen (leaves : atom list) = `List (leaves :> term list)
let is_name = function `Name _ -> true | _ -> false
let to_int (n : size) = (n :> int)

type _ code =
  | Int : int -> int code
  | Less : int code * int code -> bool code
  | If : bool code * 'a code * 'a code -> 'a code
  | Pair : 'a code * 'b code -> ('a * 'b) code

type shown = Shown : 'a * ('a -> string) -> shown
type (_, _) same = Same : ('a, 'a) same

let rec eval : type a. a code -> a = function
  | Int n -> n
  | Less (left, right) -> eval left < eval right
  | If (test, yes, no) -> if eval test then eval yes else eval no
  | Pair (first, second) -> (eval first, eval second)

let cast (type a b) (proof : (a, b) same) (value : a) : b = match proof with Same -> value
let text (Shown (value, print)) = print value

let () =
  print_endline (show (widen [ `Number 1; `Name "x" ]));
  print_endline (text (Shown (is_name `Other, string_of_bool)));
  print_int (cast Same (snd (eval (Pair (Int 0, If (Less (Int 1, Int 2), Int 3, Int 4))))))
