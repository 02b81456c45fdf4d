let equal () () = true
let compare () () = 0
let to_string () = "()"
