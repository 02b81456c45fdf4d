module Entry : sig
  type 'a t

  val mk : string -> 'a t
  val name : 'a t -> string
  val clear : 'a t -> unit
end

module Token : sig
  type t

  val extract_string : t -> string
  val to_string : t -> string
end

val parse_string : 'a Entry.t -> Loc.t -> string -> 'a
val parse : 'a Entry.t -> Loc.t -> char Stream.t -> 'a
val parse_file : 'a Entry.t -> string -> 'a

(* What EXTEND and DELETE_RULE stand for. ['self] is the type of the entry that is extended. *)
module Rules : sig
  type ('self, 'a) symbol
  type ('self, 'a) token = string -> string list -> string list -> ('self, 'a) symbol
  type ('self, 'action, 'result) symbols
  type ('self, 'result) rule
  type 'self level
  type position
  type extension

  val keyword : string -> ('self, Token.t) symbol
  val text : string -> string list -> ('self, string) symbol
  val nothing : ('self, string) token
  val word : ('self, string) token
  val words : ('self, string * string) token
  val char : ('self, char * string) token
  val int : ('self, int * string) token
  val int32 : ('self, int32 * string) token
  val int64 : ('self, int64 * string) token
  val nativeint : ('self, nativeint * string) token
  val float : ('self, float * string) token
  val self : ('self, 'self) symbol
  val next : ('self, 'self) symbol
  val entry : 'a Entry.t -> string option -> ('self, 'a) symbol
  val option : ('self, 'a) symbol -> ('self, 'a option) symbol
  val list : bool -> ('self, 'a) symbol -> ('self, 'b) symbol option -> ('self, 'a list) symbol
  val choice : ('self, 'a) rule list -> ('self, 'a) symbol
  val stop : ('self, 'r, 'r) symbols
  val bind : ('self, 'a) symbol -> ('self, 'f, 'r) symbols -> ('self, 'a -> 'f, 'r) symbols
  val skip : ('self, 'a) symbol -> ('self, 'f, 'r) symbols -> ('self, 'f, 'r) symbols
  val rule : bool -> ('self, 'f, 'r) symbols -> (Loc.t -> 'f) -> ('self, 'r) rule

  val rule_of :
    'self Entry.t -> bool -> ('self, 'f, 'self) symbols -> (Loc.t -> 'f) -> ('self, 'self) rule

  val level : string option -> bool option -> ('self, 'self) rule list -> 'self level
  val into_first : position
  val first : position
  val last : position
  val before : string -> position
  val after : string -> position
  val into : string -> position
  val extend : 'self Entry.t -> position -> 'self level list -> extension
  val all : extension list -> unit
  val delete : 'self Entry.t -> ('self, 'r, 'r) symbols -> unit
end
