(* The types that the language itself has. Those of trees are added to these. *)

type int
type int32
type int64
type nativeint
type float
type char
type string
type bytes
type bool
type unit
type exn = ..
type 'a array
type +'a lazy_t
type 'a list = [] | ( :: ) of 'a * 'a list
type 'a option = None | Some of 'a
type ('a, 'b, 'c, 'd, 'e, 'f) format6
