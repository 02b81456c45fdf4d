include String

let init count ~f = init count f
let sub text ~pos ~len = sub text pos len
let concat ~sep parts = concat sep parts
let split_on_char ~sep text = split_on_char sep text
let blit ~src ~src_pos ~dst ~dst_pos ~len = blit src src_pos dst dst_pos len
let map ~f text = map f text
let mapi ~f text = mapi f text
let fold_left ~f ~init text = fold_left f init text
let fold_right ~f text ~init = fold_right f text init
let for_all ~f text = for_all f text
let exists ~f text = exists f text
let iter ~f text = iter f text
let iteri ~f text = iteri f text
