(* Loops over arrays and strings: a sieve, and the distance between two texts. *)
let count_primes limit =
  let is_prime = Array.make (limit + 1) true and count = ref 0 in
  for n = 2 to limit do
    if is_prime.(n) then begin
      incr count;
      let multiple = ref (n * n) in
      while !multiple <= limit do
        is_prime.(!multiple) <- false;
        multiple := !multiple + n
      done
    end
  done;
  !count

let distance a b =
  let row = Array.init (String.length b + 1) Fun.id in
  for i = 1 to String.length a do
    let diagonal = ref row.(0) in
    row.(0) <- i;
    for j = 1 to String.length b do
      let replaced = !diagonal + if a.[i - 1] = b.[j - 1] then 0 else 1 in
      diagonal := row.(j);
      row.(j) <- min replaced (1 + min row.(j) row.(j - 1))
    done
  done;
  row.(String.length b)

let text step = String.init 1500 (fun i -> Char.chr (97 + (i * i / step mod 26)))
let () = Printf.printf "%d %d\n" (count_primes 3_000_000) (distance (text 7) (text 11))
