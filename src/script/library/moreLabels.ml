open struct
  module Labelled_table (Table : Hashtbl.S) = struct
    include Table

    let add table ~key ~data = add table key data
    let replace table ~key ~data = replace table key data
    let iter ~f table = iter (fun key data -> f ~key ~data) table
    let filter_map_inplace ~f table = filter_map_inplace (fun key data -> f ~key ~data) table
    let fold ~f table ~init = fold (fun key data result -> f ~key ~data result) table init
  end
end

module Hashtbl = struct
  include Hashtbl
  include Labelled_table (Hashtbl)

  let create = Hashtbl.create

  module Make (Key : HashedType) = Labelled_table (Make (Key))
end

module Map = struct
  include Map

  module Make (Key : OrderedType) = struct
    include Make (Key)

    let add ~key ~data map = add key data map
    let add_to_list ~key ~data map = add_to_list key data map
    let update ~key ~f map = update key f map
    let merge ~f a b = merge f a b
    let union ~f a b = union f a b
    let find_first ~f map = find_first f map
    let find_first_opt ~f map = find_first_opt f map
    let find_last ~f map = find_last f map
    let find_last_opt ~f map = find_last_opt f map
    let equal ~cmp a b = equal cmp a b
    let compare ~cmp a b = compare cmp a b
    let iter ~f map = iter (fun key data -> f ~key ~data) map
    let fold ~f map ~init = fold (fun key data result -> f ~key ~data result) map init
    let for_all ~f map = for_all f map
    let exists ~f map = exists f map
    let map ~f all = map f all
    let mapi ~f map = mapi f map
    let filter ~f map = filter f map
    let filter_map ~f map = filter_map f map
    let partition ~f map = partition f map
  end
end

module Set = struct
  include Set

  module Make (Element : OrderedType) = struct
    include Make (Element)

    let find_first ~f set = find_first f set
    let find_first_opt ~f set = find_first_opt f set
    let find_last ~f set = find_last f set
    let find_last_opt ~f set = find_last_opt f set
    let iter ~f set = iter f set
    let fold ~f set ~init = fold f set init
    let for_all ~f set = for_all f set
    let exists ~f set = exists f set
    let map ~f set = map f set
    let filter ~f set = filter f set
    let filter_map ~f set = filter_map f set
    let partition ~f set = partition f set
  end
end
