(* The numeric conversions, on awkward numbers and on seeded ones. *)
let state = ref 1L

let next () =
  state := Int64.add (Int64.mul !state 6364136223846793005L) 1442695040888963407L;
  !state

let any_float _ = Int64.float_of_bits (next ())
let near_one _ = Int64.to_float (Int64.shift_right (next ()) 44) /. 1024.

let floats =
  [ 0.; -0.; 0.5; 1.5; 2.5; 0.125; 9.5; 0.05; 0.95; 999999.5; 1e-4; 1e-5; 1e5; 1e6; 1e15; 1e16; 1e22;
    1e23; 5e-324; min_float; max_float; infinity; neg_infinity ]
  @ List.init 40 any_float @ List.init 40 near_one

let () =
  floats
  |> List.iter (fun x ->
         Printf.printf "%f %e %E %g %G %F %h %H %s %+012.3f % g|%-14.2e|\n" x x x x x x x x
           (string_of_float x) x x x;
         [ 0; 1; 2; 5; 12; 17; 30; 500; 800; 1100 ]
         |> List.iter (fun p -> Printf.printf "%.*f %.*e %.*g %.*h\n" p x p x p x p x))

let () =
  [ 0; 1; -1; 255; -1234567; max_int; min_int ] @ List.init 20 (fun _ -> Int64.to_int (next ()))
  |> List.iter (fun n ->
         Printf.printf "%d %+i % d %u %x %X %o %#x %#X %#o %#d %.7d %.9x %012d|%-12d|%#012x\n" n n n n
           n n n n n n n n n n n n;
         Printf.printf "%ld %lu %lx %Ld %Lu %Lo\n" (Int32.of_int n) (Int32.of_int n) (Int32.of_int n)
           (Int64.of_int n) (Int64.of_int n) (Int64.of_int n))
