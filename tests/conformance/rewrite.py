"""Checks that a rewrite of real source files touches only what it changes.

From tests/: python3 -m conformance.rewrite ocaml|erlang PATH...

With no edit, a file must come back byte for byte. After rules that call for new parentheses, each
line outside a match must be as it was, and the language's own parser must read the result as it
reads the same rewrite under --reformat.
"""

import argparse
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from conformance.roundtrip import HERE, Tally, judge, report, sources
from support.tools import QUOTEC, ocaml_version, otp_release, run


def lost_line(original: bytes, edited: bytes, matches: str) -> int | None:
    """The first line that no match touches, and that is missing from its place."""
    touched: set[int] = set()
    for match in matches.splitlines():
        first, last = map(int, match.split())
        touched.update(range(first, last + 1))
    edited_lines = edited.split(b"\n")
    start = 0
    for number, line in enumerate(original.split(b"\n"), 1):
        if number not in touched:
            try:
                start = edited_lines.index(line, start) + 1
            except ValueError:
                return number
    return None


def rewrite(language: str, paths: Iterable[Path], work: Path) -> Tally:
    is_ocaml = language == "ocaml"
    release = ["--ocaml", ocaml_version()] if is_ocaml else ["--otp", otp_release()]
    suffixes = (".ml", ".mli") if is_ocaml else (".erl",)
    mode = "ocaml" if is_ocaml else "source"
    files = [file for path in paths for file in sources(path.resolve(), suffixes, work)]
    verdicts = judge(mode, zip(files, files), work)
    tally = Tally(skipped=[file for file, verdict in zip(files, verdicts) if verdict == "skip"])

    command = [QUOTEC, "run", HERE / "rewrite_rules.ml", *release]
    pairs = []
    for index, file in enumerate(f for f, verdict in zip(files, verdicts) if verdict != "skip"):
        original = file.read_bytes()
        edited = run(*command, "--", file, language)
        if run(*command, "--", file, "none").raw != original:
            tally.failures.append(f"{file}: it changed with no edit")
        elif line := lost_line(original, edited.raw, edited.err):
            tally.failures.append(f"{file}: line {line} changed outside any match")
        else:
            afresh, kept = (work / f"{index}-{kind}-{file.name}" for kind in ("afresh", "kept"))
            afresh.write_bytes(run(*command, "--reformat", "--", file, language).raw)
            kept.write_bytes(edited.raw)
            pairs.append((afresh, kept))
    for (_, kept), verdict in zip(pairs, judge(mode, pairs, work), strict=True):
        if verdict == "ok":
            tally.passed += 1
        else:
            tally.failures.append(f"{kept}: {verdict}")
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("language", choices=["ocaml", "erlang"])
    parser.add_argument("paths", nargs="+", type=Path)
    arguments = parser.parse_args()
    work = Path(tempfile.mkdtemp(prefix="rewrite-"))
    return report(rewrite(arguments.language, arguments.paths, work), work)


if __name__ == "__main__":
    sys.exit(main())
