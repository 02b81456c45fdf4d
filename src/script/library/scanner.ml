(* Scanf's input, and the tokens that its conversions read. Scripts cannot name this module. *)

type t = {
  name : string;
  next : unit -> char option;
  close : unit -> unit;
  mutable ahead : char option option; (* None until the next character has been asked for *)
  mutable characters : int;
  mutable lines : int;
  mutable tokens : int;
  token : Buffer.t;
  mutable room : int; (* how many more characters the token may take *)
}

let make name next close =
  { name; next; close; ahead = None; characters = 0; lines = 0; tokens = 0;
    token = Buffer.create 16; room = max_int }

let fail format = Printf.ksprintf (fun message -> raise (Scanf.Scan_failure message)) format

let peek t =
  match t.ahead with
  | Some known -> known
  | None -> let next = t.next () in t.ahead <- Some next; next

let peek_or_end t = match peek t with Some c -> c | None -> raise End_of_file

let skip t =
  if peek t = Some '\n' then t.lines <- t.lines + 1;
  t.characters <- t.characters + 1;
  t.room <- t.room - 1;
  t.ahead <- None

let is_blank = function ' ' | '\t' | '\n' | '\r' -> true | _ -> false
let sees t test = t.room > 0 && match peek t with Some c -> test c | None -> false
let keep t = Buffer.add_char t.token (peek_or_end t); skip t
let keep_if t test = sees t test && (keep t; true)
let keep_while t test = while keep_if t test do () done
let among = String.contains

(* [read] fills the token. *)
let token t width read =
  Buffer.clear t.token;
  t.room <- width;
  read t;
  t.tokens <- t.tokens + 1;
  Buffer.contents t.token

let expect t wanted =
  let found = peek_or_end t in
  if found = wanted then skip t else fail "looking for %C, found %C" wanted found

(* A plain character of a format. *)
let literal t c =
  t.room <- max_int;
  match c with
  | ' ' -> while sees t is_blank do skip t done
  | '\n' -> if peek t = Some '\r' then skip t; expect t '\n'
  | c -> expect t c

(* Numbers *)

let is_decimal = function '0' .. '9' -> true | _ -> false
let is_hexadecimal c = is_decimal c || among "abcdefABCDEF" c

let base_of = function
  | 'b' -> ("binary", among "01")
  | 'o' -> ("octal", among "01234567")
  | 'x' | 'X' -> ("hexadecimal", is_hexadecimal)
  | _ -> ("decimal", is_decimal)

let more_digits t is_digit =
  while keep_if t is_digit || (sees t (( = ) '_') && (skip t; true)) do () done

let digits t letter =
  let name, is_digit = base_of letter in
  if t.room <= 0 then
    fail "scanning of %s failed: the specified length was too short for token"
      (if name = "decimal" then "decimal digits" else "digits");
  let c = peek_or_end t in
  if not (is_digit c) then
    fail "character %C is not a %s digit" c (if name = "decimal" then name else "valid " ^ name);
  more_digits t is_digit

let sign t = ignore (peek_or_end t); ignore (keep_if t (among "+-"))

let integer letter t =
  match letter with
  | 'd' -> sign t; digits t 'd'
  | 'i' ->
      sign t;
      if not (keep_if t (( = ) '0')) then digits t 'd'
      else if sees t (among "xXob") then (let base = peek_or_end t in keep t; digits t base)
      else more_digits t is_decimal
  | letter -> digits t letter

let word t letters =
  let letter wanted =
    if not (keep_if t (fun c -> Char.lowercase_ascii c = wanted)) then
      fail "no dot or exponent part found in float token"
  in
  String.iter letter letters

(* Digits, then a fraction of at most [precision] digits, then an exponent. *)
let unsigned_float t precision is_digit exponent =
  more_digits t is_digit;
  if keep_if t (( = ) '.') then begin
    let beyond = max 0 (t.room - precision) in
    t.room <- t.room - beyond;
    more_digits t is_digit;
    t.room <- t.room + beyond
  end;
  if keep_if t (among exponent) then integer 'd' t

let float letter precision t =
  sign t;
  let hexadecimal () = unsigned_float t precision is_hexadecimal "pP" in
  match letter with
  | 'h' | 'H' when sees t (among "nN") -> word t "nan"
  | 'h' | 'H' when sees t (among "iI") -> word t "infinity"
  | 'h' | 'H' -> word t "0x"; hexadecimal ()
  | 'F' ->
      if not (sees t is_decimal) then fail "no dot or exponent part found in float token";
      if keep_if t (( = ) '0') && keep_if t (among "xX") then hexadecimal ()
      else begin
        unsigned_float t precision is_decimal "eE";
        if not (String.exists (among ".eE") (Buffer.contents t.token)) then
          fail "no dot or exponent part found in float token"
      end
  | _ -> unsigned_float t precision is_decimal "eE"

(* Texts *)

let boolean t =
  match peek_or_end t with
  | ('t' | 'f') as c -> t.room <- (if c = 't' then 4 else 5); keep_while t (Fun.negate is_blank)
  | c -> fail "the character %C cannot start a boolean" c

(* [stop] ends the token, and is passed over. *)
let text accepts stop t =
  keep_while t (fun c -> accepts c && Some c <> stop);
  match stop with Some c when sees t (fun _ -> true) -> expect t c | _ -> ()

let take_inside t what =
  if t.room <= 0 then
    fail "scanning of %s failed: the specified length was too short for token" what;
  match peek t with
  | Some c -> skip t; c
  | None -> fail "scanning of %s failed: premature end of file occurred before end of token" what

let escaped t =
  let digit is_digit =
    match peek t with
    | Some c when not (is_digit c) -> fail "illegal escape character %C" c
    | _ -> take_inside t "a Char"
  in
  match digit (fun c -> is_decimal c || among "\\'\"ntbrx" c) with
  | 'n' -> '\n'
  | 't' -> '\t'
  | 'b' -> '\b'
  | 'r' -> '\r'
  | '0' .. '9' as hundreds ->
      let tens = digit is_decimal in
      let digits = Printf.sprintf "%c%c%c" hundreds tens (digit is_decimal) in
      let code = int_of_string digits in
      if code > 255 then fail "bad character decimal encoding \\%s" digits else Char.chr code
  | 'x' ->
      let high = digit is_hexadecimal in
      Char.chr (int_of_string (Printf.sprintf "0x%c%c" high (digit is_hexadecimal)))
  | c -> c

let character_literal t =
  expect t '\'';
  Buffer.add_char t.token (match take_inside t "a Char" with '\\' -> escaped t | c -> c);
  expect t '\''

let string_literal t =
  let rec rest () =
    match take_inside t "a String" with
    | '"' -> ()
    | '\\' when sees t (among "\r\n") ->
        if peek t = Some '\r' then skip t;
        if peek t = Some '\n' then skip t;
        while sees t (( = ) ' ') do skip t done;
        rest ()
    | '\\' -> Buffer.add_char t.token (escaped t); rest ()
    | c -> Buffer.add_char t.token c; rest ()
  in
  expect t '"';
  rest ()
