(* The smaller modules. *)
#use "../show.ml";;

let () =
  let queue = Queue.of_seq (List.to_seq [ 1; 2 ]) and other = Queue.create () in
  Queue.push 3 queue; int (Queue.pop queue); Queue.add 4 queue; int (Queue.peek queue);
  Queue.transfer (Queue.copy queue) other; Queue.iter int other; Queue.clear queue;
  some_int (Queue.take_opt queue); int (Queue.fold ( + ) (Queue.length other) other)

let () =
  let stack = Stack.of_seq (List.to_seq [ 1; 2 ]) in
  Stack.push 3 stack; int (Stack.pop stack); int (Stack.top stack); Stack.iter int stack;
  Stack.clear stack; try int (Stack.pop stack) with Stack.Empty -> str "empty"

let () =
  let s = Stream.of_string "abc" in
  char (Stream.next s);
  int (List.length (Stream.npeek 5 s));
  Stream.iter char s

let () =
  ints [
    Either.fold ~left:succ ~right:pred (Either.map_right succ (Right 1));
    Bool.to_int true;
    Unit.compare () ();
  ]

let () =
  ints Uchar.[ to_int (succ (of_int 0xD7FF)); to_int (pred max); to_int (of_char 'a') ];
  fails (fun () -> Uchar.of_int 0xD800)

let () =
  line Nativeint.to_string Nativeint.(add max_int one);
  int (Lazy.force (Lazy.map succ (Lazy.from_val 1)))

let () =
  Printexc.register_printer (function Exit -> Some "custom" | _ -> None);
  fails (fun () -> raise Exit)

let () = ints StdLabels.(List.map [ 1 ] ~f:succ); int (Pervasives.abs (-1))
