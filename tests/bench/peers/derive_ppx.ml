(* ppx_deriving's show, eq and ord, and ppx_deriving_yojson, which are linked into this driver. *)
let () = Ppxlib.Driver.standalone ()
