module PreCast : sig
  module Loc = Loc

  val _loc : Loc.t

  module Ast : sig
    type loc = Loc.t
    type nonrec str_item = str_item
    type nonrec sig_item = sig_item
    type nonrec match_case = match_case
    type nonrec binding = binding
    type nonrec rec_binding = rec_binding
    type nonrec module_binding = module_binding
    type nonrec with_constr = with_constr
    type nonrec class_str_item = class_str_item
    type nonrec class_sig_item = class_sig_item
    type nonrec ctyp = ctyp
    type nonrec expr = expr
    type nonrec patt = patt
    type nonrec module_expr = module_expr
    type nonrec class_expr = class_expr
    type nonrec class_type = class_type
    type nonrec module_type = module_type
    type nonrec ident = ident

    include module type of Camlp4_nodes

    val stSem_of_list : str_item list -> str_item
    val sgSem_of_list : sig_item list -> sig_item
    val mcOr_of_list : match_case list -> match_case
    val biAnd_of_list : binding list -> binding
    val rbSem_of_list : rec_binding list -> rec_binding
    val mbAnd_of_list : module_binding list -> module_binding
    val wcAnd_of_list : with_constr list -> with_constr
    val crSem_of_list : class_str_item list -> class_str_item
    val cgSem_of_list : class_sig_item list -> class_sig_item
    val exSem_of_list : expr list -> expr
    val exCom_of_list : expr list -> expr
    val paCom_of_list : patt list -> patt
    val paSem_of_list : patt list -> patt
    val tyOr_of_list : ctyp list -> ctyp
    val tySem_of_list : ctyp list -> ctyp
    val tyAnd_of_list : ctyp list -> ctyp
    val tySta_of_list : ctyp list -> ctyp
    val tyCom_of_list : ctyp list -> ctyp
    val tyAmp_of_list : ctyp list -> ctyp
    val idAcc_of_list : ident list -> ident
    val list_of_str_item : str_item -> str_item list -> str_item list
    val list_of_sig_item : sig_item -> sig_item list -> sig_item list
    val list_of_match_case : match_case -> match_case list -> match_case list
    val list_of_binding : binding -> binding list -> binding list
    val list_of_rec_binding : rec_binding -> rec_binding list -> rec_binding list
    val list_of_module_binding : module_binding -> module_binding list -> module_binding list
    val list_of_with_constr : with_constr -> with_constr list -> with_constr list
    val list_of_class_str_item : class_str_item -> class_str_item list -> class_str_item list
    val list_of_class_sig_item : class_sig_item -> class_sig_item list -> class_sig_item list
    val list_of_ctyp : ctyp -> ctyp list -> ctyp list
    val list_of_expr : expr -> expr list -> expr list
    val list_of_patt : patt -> patt list -> patt list
    val list_of_module_expr : module_expr -> module_expr list -> module_expr list
    val list_of_class_expr : class_expr -> class_expr list -> class_expr list
    val list_of_class_type : class_type -> class_type list -> class_type list
    val list_of_ident : ident -> ident list -> ident list
    val loc_of_str_item : str_item -> loc
    val loc_of_sig_item : sig_item -> loc
    val loc_of_match_case : match_case -> loc
    val loc_of_binding : binding -> loc
    val loc_of_rec_binding : rec_binding -> loc
    val loc_of_module_binding : module_binding -> loc
    val loc_of_with_constr : with_constr -> loc
    val loc_of_class_str_item : class_str_item -> loc
    val loc_of_class_sig_item : class_sig_item -> loc
    val loc_of_ctyp : ctyp -> loc
    val loc_of_expr : expr -> loc
    val loc_of_patt : patt -> loc
    val loc_of_module_expr : module_expr -> loc
    val loc_of_class_expr : class_expr -> loc
    val loc_of_class_type : class_type -> loc
    val loc_of_module_type : module_type -> loc
    val loc_of_ident : ident -> loc
    val sum_type_of_list : (loc * string * ctyp list) list -> ctyp
    val record_type_of_list : (loc * string * bool * ctyp) list -> ctyp
    val safe_string_escaped : string -> string
    val binding_of_pel : (patt * expr) list -> binding
    val pel_of_binding : binding -> (patt * expr) list
  end

  module Printers : sig
    module OCaml : sig
      val print_implem : ?input_file:string -> ?output_file:string -> _ trees -> unit
      val print_interf : ?input_file:string -> ?output_file:string -> _ trees -> unit
    end
  end

  module Gram = Gram
  module Quotation = Quotation
  module Token = Gram.Token
  module Lexer : sig end
  module MakeGram (_ : sig end) : module type of struct include Gram end

  module Syntax : sig
    val parse_implem :
      ?directive_handler:(str_item -> str_item option) -> Loc.t -> char Stream.t -> str_item

    val parse_interf :
      ?directive_handler:(sig_item -> sig_item option) -> Loc.t -> char Stream.t -> sig_item

    val expr : expr Gram.Entry.t
    val expr_eoi : expr Gram.Entry.t
    val patt : patt Gram.Entry.t
    val patt_eoi : patt Gram.Entry.t
    val ctyp : ctyp Gram.Entry.t
    val ident : ident Gram.Entry.t
    val binding : binding Gram.Entry.t
    val match_case : match_case Gram.Entry.t
    val str_item : str_item Gram.Entry.t
    val str_items : str_item Gram.Entry.t
    val sig_item : sig_item Gram.Entry.t
    val sig_items : sig_item Gram.Entry.t
    val module_expr : module_expr Gram.Entry.t
    val module_type : module_type Gram.Entry.t
    val sequence : expr Gram.Entry.t
    val ipatt : patt Gram.Entry.t
    val erl_expr : erl_expr Gram.Entry.t
    val erl_type : erl_type Gram.Entry.t
    val erl_guard : erl_guard Gram.Entry.t

    module Gram = Gram
    module Quotation = Quotation
  end
end
