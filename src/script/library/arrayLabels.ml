include Array

let init count ~f = init count f
let make_matrix ~dimx ~dimy x = make_matrix dimx dimy x
let sub array ~pos ~len = sub array pos len
let fill array ~pos ~len x = fill array pos len x
let blit ~src ~src_pos ~dst ~dst_pos ~len = blit src src_pos dst dst_pos len
let iter ~f array = iter f array
let iteri ~f array = iteri f array
let map ~f array = map f array
let mapi ~f array = mapi f array
let fold_left ~f ~init array = fold_left f init array
let fold_left_map ~f ~init array = fold_left_map f init array
let fold_right ~f array ~init = fold_right f array init
let iter2 ~f a b = iter2 f a b
let map2 ~f a b = map2 f a b
let for_all ~f array = for_all f array
let exists ~f array = exists f array
let for_all2 ~f a b = for_all2 f a b
let exists2 ~f a b = exists2 f a b
let mem x ~set = mem x set
let memq x ~set = memq x set
let find_opt ~f array = find_opt f array
let find_map ~f array = find_map f array
let sort ~cmp array = sort cmp array
let stable_sort ~cmp array = stable_sort cmp array
let fast_sort = stable_sort
