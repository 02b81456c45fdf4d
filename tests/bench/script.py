"""Scripts: the variant job beside Camlp4, plain computing beside ocamlrun, JSON and trees."""

import json
import shutil
from pathlib import Path
from statistics import geometric_mean

from bench.harness import PEERS, Bench, Cost, peer_recipe
from support.tools import QUOTEC
from support.tools import run as run_command

PROGRAMS = sorted((Path(__file__).parent / "scripts").glob("*.ml"))
READ_JSON = "let json = Json.from_file Sys.argv.(1)\n"
JSON_JOBS = {
    "read JSON": READ_JSON,
    "JSON to a `$term:`, unprinted": READ_JSON + "let _ = Ocaml.term json",
    "JSON to a `$term:`": READ_JSON + "let () = Tree.print <:str_item< let data = $term:json$ >>",
}
MAP = """let swap = function <:expr< $a$ + $b$ >> -> <:expr< $b$ + $a$ >> | other -> other
let () = Tree.print (Tree.map "expr" swap (Tree.read Sys.argv.(1)))"""


def variant(bench: Bench) -> None:
    script = [QUOTEC, "run", PEERS / "variant_camlp4.ml"]
    bench.build_peer("variant_camlp4")
    peer = [bench.work / "variant_camlp4"]
    ours, theirs = bench.in_turns(script, peer, stdin=bench.names(100_000))
    bench.faster("Script: variant, 100,000 names", ours, "Camlp4", theirs, 60)
    bench.grows("Script: variant, 1,000,000 names", bench.measure(script, bench.names(1_000_000)),
                ours)
    ours, compiling, theirs = bench.in_turns(script, peer_recipe("variant_camlp4"), peer,
                                             stdin=bench.names(3))
    bench.faster("Script: 3 names, from source to output", ours, "Camlp4, ocamlc",
                 compiling + theirs, 30)
    bench.alone("Script: start-up", bench.measure([QUOTEC, "run", bench.write("empty.ml", "")]))


def computing(bench: Bench) -> None:
    costs = []
    for program in PROGRAMS:
        bytecode = bench.work / program.stem
        run_command("ocamlc", shutil.copy(program, bench.work), "-o", bytecode)
        ours, theirs = [QUOTEC, "run", program], ["ocamlrun", bytecode]
        if run_command(*ours).raw != run_command(*theirs).raw:
            raise RuntimeError(f"{program.name} prints something else under ocamlrun")
        cost, peer_cost = bench.in_turns(ours, theirs)
        bench.faster(f"Script's own computing: {program.stem}", cost, "ocamlrun", peer_cost, 1)
        costs.append((cost.seconds, peer_cost.seconds))
    mean, peer_mean = (Cost(geometric_mean(seconds)) for seconds in zip(*costs))
    bench.faster("Script's own computing: geometric mean", mean, "ocamlrun", peer_mean, 2)


def scaling(bench: Bench, job: str, script: str, small: Path, large: Path) -> None:
    command = [QUOTEC, "run", bench.write("job.ml", script), "--"]
    whole, tenth = bench.in_turns([*command, large], [*command, small])
    bench.grows(f"Script: {job}, {large.stat().st_size / 1e6:.1f} MB", whole, tenth)


def json_rows(bench: Bench, count: int) -> Path:
    rows = [{"id": i, "name": f"row {i}", "price": i / 8, "tags": ["a", "b"], "next": None}
            for i in range(count)]
    return bench.write(f"rows{count}.json", json.dumps(rows))


def sums(bench: Bench, count: int) -> Path:
    text = "".join(f"let f{i} x = g (x + {i}) [ x + y; 2 * x ]\n" for i in range(count))
    return bench.write(f"sums{count}.ml", text)


def run(bench: Bench) -> None:
    variant(bench)
    computing(bench)
    small, large = json_rows(bench, 20_000), json_rows(bench, 200_000)
    for job, script in JSON_JOBS.items():
        scaling(bench, job, script, small, large)
    scaling(bench, "match and map", MAP, sums(bench, 10_000), sums(bench, 100_000))
