"""find and rewrite on OCaml's compiler.

AST_GREP names a folder that holds bin/ast-grep, and an sgconfig.yml that gives it OCaml's grammar.
"""

import os
import shutil
from pathlib import Path

from bench.harness import Bench
from support.tools import QUOTEC, ocaml_version, unpack_ocaml_sources

FOLDERS = ["typing", "parsing", "bytecomp", "lambda", "middle_end", "ocamldoc", "utils", "driver"]


def run(bench: Bench) -> None:
    (root,) = unpack_ocaml_sources(bench.work / "compiler").iterdir()
    sources = bench.work / "sources"
    for name in FOLDERS:
        # The peer's grammar reads implementations alone.
        shutil.copytree(root / name, sources / name, ignore=shutil.ignore_patterns("*.mli"))
    size = sum(path.stat().st_size for path in sources.rglob("*.ml")) / 1e6
    jobs: dict[str, tuple[list[str], list[str]]] = {
        "find": (["List.map $f$ $l$"], []),
        "rewrite": (["List.map $f$ $l$", "map ~f:$f$ $l$"], ["-r", "map ~f:$F $L"])}
    for verb, (ours, theirs) in jobs.items():
        job = f"{verb}: the compiler, {size:.1f} MB"
        command = [QUOTEC, verb, *ours, sources, "--ocaml", ocaml_version()]
        if "AST_GREP" not in os.environ:
            bench.alone(job, bench.measure(command), "set AST_GREP to compare")
            continue
        peer = Path(os.environ["AST_GREP"])
        cost, peer_cost = bench.in_turns(command, [
            peer / "bin/ast-grep", "run", "-c", peer / "sgconfig.yml", "-l", "ocaml",
            "-p", "List.map $F $L", *theirs, sources])
        bench.faster(job, cost, "ast-grep", peer_cost, 15)
