include module type of String
include Text_common.Labelled with type t := string
