"""Runs quotec over real source files and lets the language's own parser judge the output.

From tests/: python3 -m conformance.roundtrip MODE PATH...

    ocaml      quotec print keeps the tree, the docs and the comments of every .ml and .mli
    erlang     quotec print keeps the forms of every .erl
    commented  a script that reads and prints a .erl afresh keeps its comments too
    forms      quotec forms equals epp:parse_file, line numbers included

A PATH is a file, a folder, or a .txt of cases that each start with a line '#### name',
or '#### name RELEASE' if older releases reject it.
The judge is the ocamlopt or erl first on PATH, and quotec is told its version.
A file that the judge rejects is skipped, and quotec must reject it too. Output is kept when
something fails.
"""

import argparse
import re
import shutil
import sys
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from support.tools import QUOTEC, ocaml_version, otp_release, run

HERE = Path(__file__).resolve().parent
CASES = HERE / "cases"
ERLANG_JUDGEMENTS = {"erlang": "print", "commented": "commented", "forms": "forms"}


@dataclass
class Tally:
    passed: int = 0
    skipped: list[Path] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)


def build_ocaml_judge(work: Path) -> Path:
    source = shutil.copy(HERE / "same_ocaml.ml", work)
    run("ocamlopt", "-I", "+compiler-libs", "ocamlcommon.cmxa", source, "-o", work / "same_ocaml")
    return work / "same_ocaml"


def judge(mode: str, pairs: Iterable[tuple[Path, Path]], work: Path) -> list[str]:
    """Answers "ok", "skip" or "FAIL reason" for each pair of an original and what it became."""
    command: list[object]
    if mode == "ocaml":
        command = [build_ocaml_judge(work)]
    else:
        command = ["escript", HERE / "same_erlang.escript", ERLANG_JUDGEMENTS.get(mode, mode)]
    lines = "".join(f"{original}\t{output}\n" for original, output in pairs)
    return run(*command, stdin=lines, timeout=3600).out.splitlines()


def split_cases(path: Path) -> list[tuple[str, bytes]]:
    _, *parts = re.split(rb"^#### ([\w-]+).*\n", path.read_bytes(), flags=re.MULTILINE)
    return [(name.decode(), text) for name, text in zip(parts[::2], parts[1::2])]


def cases_newer_than(release: str, path: Path) -> list[str]:
    def number(text: str) -> list[int]:
        return [int(part) for part in text.split(".")]

    headings = re.findall(r"^#### ([\w-]+) +([\d.]+)$", path.read_text("latin-1"), re.MULTILINE)
    return sorted(name for name, first in headings if number(first) > number(release))


def sources(path: Path, suffixes: tuple[str, ...], work: Path) -> list[Path]:
    if path.is_dir():
        return sorted(p for p in path.rglob("*") if p.suffix in suffixes and p.is_file())
    if path.suffix != ".txt":
        return [path]
    folder = Path(tempfile.mkdtemp(prefix="cases-", dir=work))
    for name, text in split_cases(path):
        (folder / (name + suffixes[0])).write_bytes(text)
    return sources(folder, suffixes, work)


def convert(arguments: list[str], source: Path, target: Path) -> str | None:
    """Returns quotec's complaint, or None when it succeeds. A crash raises."""
    if source.suffix == ".erl" and arguments[0] != "run":
        arguments = [*arguments, "-I", str(source.parent), "-I", f"{source.parent}/../include"]
    result = run(QUOTEC, *arguments, source, status=None, timeout=60)
    target.write_bytes(result.raw)
    if result.status == 0:
        return None
    return f"exit {result.status}: " + " ".join(result.err.split())[:200]


def roundtrip(mode: str, paths: Iterable[Path], work: Path) -> Tally:
    suffixes: tuple[str, ...]
    if mode == "ocaml":
        suffixes, arguments = (".ml", ".mli"), ["print", "--ocaml", ocaml_version()]
    elif mode == "commented":
        suffixes = (".erl",)
        arguments = ["run", str(HERE / "reprint.ml"), "--reformat", "--otp", otp_release(), "--"]
    else:
        verb = "forms" if mode == "forms" else "print"
        suffixes, arguments = (".erl",), [verb, "--otp", otp_release()]

    files = [file for path in paths for file in sources(path.resolve(), suffixes, work)]
    pairs = [(file, work / f"{index}-{file.name}") for index, file in enumerate(files)]
    complaints = [convert(arguments, file, output) for file, output in pairs]
    verdicts = judge(mode, pairs, work)

    tally = Tally()
    for (file, output), complaint, verdict in zip(pairs, complaints, verdicts, strict=True):
        if verdict == "skip":
            tally.skipped.append(file)
            if complaint is None and mode != "commented":
                tally.failures.append(f"{file}: the judge rejects it, but quotec does not")
        elif complaint is None and verdict == "ok":
            tally.passed += 1
        else:
            tally.failures.append(f"{file}: {complaint or verdict} [{output}]")
    return tally


def report(tally: Tally, work: Path) -> int:
    """Prints the result and gives the exit status. `work` is kept if something failed."""
    for file in tally.skipped:
        print(f"{file}: skipped, since the judge rejects it")
    for failure in tally.failures:
        print(failure)
    if not tally.failures:
        shutil.rmtree(work)
    print(f"{tally.passed} passed, {len(tally.failures)} failed, {len(tally.skipped)} skipped")
    return 1 if tally.failures or not tally.passed else 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("mode", choices=["ocaml", *ERLANG_JUDGEMENTS])
    parser.add_argument("paths", nargs="+", type=Path)
    arguments = parser.parse_args()

    work = Path(tempfile.mkdtemp(prefix="roundtrip-"))
    return report(roundtrip(arguments.mode, arguments.paths, work), work)


if __name__ == "__main__":
    sys.exit(main())
