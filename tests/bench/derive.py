"""The shipped derivers beside ppx_deriving: the time to derive, and the speed of derived code."""

import shutil
from pathlib import Path

from bench.harness import PEERS, Bench
from macro.random_types import RandomTypes
from support.tools import QUOTEC
from support.tools import run as run_command

PACKAGES = "ppx_deriving.show,ppx_deriving.eq,ppx_deriving.ord,ppx_deriving_yojson"
EXPAND = [str(QUOTEC), "expand", "--derive", "show,eq,ord,yojson"]
PROGRAM = """
type kind = Book | Food of float | Tool of string * int
and item = { name : string; count : int; kind : kind; tags : string list; note : string option }
and order = { id : int; items : item list; parts : order list } [@@deriving show, eq, ord, yojson]

let item i =
  let kind = match i mod 3 with 0 -> Book | 1 -> Food 1.5 | _ -> Tool ("saw", i) in
  { name = string_of_int i; count = i; kind; tags = [ "a"; "b" ]; note = Some "c" }

let rec order depth =
  { id = depth; items = List.init 10 item; parts = List.init depth (fun _ -> order (depth - 1)) }

let repeat count job = for _ = 1 to count do ignore (Sys.opaque_identity (job ())) done

let () =
  let a = order 3 and b = order 3 in
  let json = order_to_yojson a in
  match Sys.argv.(1) with
  | "show" -> repeat 300 (fun () -> show_order a)
  | "compare" -> repeat 20_000 (fun () -> compare_order a b)
  | "to_yojson" -> repeat 20_000 (fun () -> order_to_yojson a)
  | _ -> repeat 10_000 (fun () -> order_of_yojson json)
"""


def declarations(bench: Bench, count: int) -> Path:
    types = RandomTypes(count)
    return bench.write(f"types{count}.ml", "".join(types.group(1) for _ in range(count)))


def run(bench: Bench) -> None:
    def ocamlopt(*words: str) -> None:
        run_command("ocamlfind", "ocamlopt", "-linkpkg", *words, cwd=bench.work)

    shutil.copy(PEERS / "derive_ppx.ml", bench.work)
    ocamlopt("-package", f"ppxlib,{PACKAGES}", "-predicates", "ppx_driver", "-linkall",
             "derive_ppx.ml", "-o", "derive_ppx")
    for count, target in ((10, 2), (2000, 5)):
        source = declarations(bench, count)
        # A build takes the driver's tree in binary, which is its quickest output.
        ours, theirs = bench.in_turns([*EXPAND, source], ["./derive_ppx", "-dump-ast", source])
        bench.faster(f"derive: {count:,} types", ours, "ppx_deriving", theirs, target)

    bench.write("orders.ml", PROGRAM)
    ocamlopt("-package", "yojson", "-pp", " ".join(EXPAND), "orders.ml", "-o", "ours")
    ocamlopt("-package", PACKAGES, "orders.ml", "-o", "theirs")
    for job in ("show", "compare", "to_yojson", "of_yojson"):
        ours, theirs = bench.in_turns(["./ours", job], ["./theirs", job])
        bench.within(f"derived {job}", ours, "ppx_deriving's", theirs, 1)
