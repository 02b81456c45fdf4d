type expr = erl_expr
type guard = erl_guard
type exprs = erl_exprs
type form = erl_form
type clause = erl_clause
type fun_clause = erl_fun_clause
type catch_clause = erl_catch_clause
type field = erl_field
type type_field = erl_type_field
type signature = erl_signature
type segment = erl_segment
type qualifier = erl_qualifier
type maybe_step = erl_maybe_step
type type_ = erl_type

val is_keyword : string -> bool
val is_atom : string -> bool
val is_bare_atom : string -> bool
val is_var : string -> bool
val to_atom : string -> string
val to_var : string -> string
val atoms : unit -> Names.t
val vars : unit -> Names.t
val term : 'a -> expr
val value : expr -> 'a
val preprocess : ?includes:string list -> ?defines:string list -> string -> form
val make_module : ?local:form trees -> string -> form trees -> form
val exports_of : form trees -> expr list
