include Bytes
include StringLabels

let blit ~src ~src_pos ~dst ~dst_pos ~len = Bytes.blit src src_pos dst dst_pos len
let blit_string = StringLabels.blit
let extend bytes ~left ~right = extend bytes left right
let sub_string = sub
let fill bytes ~pos ~len c = fill bytes pos len c
let unsafe_blit = blit
let unsafe_blit_string = blit_string
let unsafe_fill = fill
