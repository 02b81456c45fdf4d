"""Measures commands and prints each figure beside its peer and its target."""

import os
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from support.tools import BUILD, QUOTEC, cpp_command, run

PEERS = Path(__file__).resolve().parent / "peers"
ROW = "{:<50} {:>10} {:>10}  {:<16} {:>14}  {}"
Command = Sequence[object]


@dataclass(frozen=True)
class Cost:
    """CPU time, user and system, child processes included; and peak resident memory."""
    seconds: float
    megabytes: float = 0

    def __add__(self, other: "Cost") -> "Cost":
        return Cost(self.seconds + other.seconds, max(self.megabytes, other.megabytes))


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def cpu_seconds(command: Command, stdin: Path | None, folder: Path) -> float:
    words = [str(word) for word in command]
    with open(stdin or os.devnull, "rb") as source, (folder / "stderr").open("w+b") as errors:
        child = subprocess.Popen(words, stdin=source, stdout=subprocess.DEVNULL, stderr=errors,
                                 cwd=folder)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode != 0:
            errors.seek(0)
            raise RuntimeError(f"{' '.join(words)[:300]} ended with {child.returncode}\n"
                               + errors.read(2000).decode(errors="replace"))
    return float(usage.ru_utime + usage.ru_stime)


def peer_recipe(name: str) -> Command:
    if name == "variant_ppxlib":
        metaquot = run("ocamlfind", "query", "ppxlib.metaquot").out.strip()
        return ["ocamlfind", "ocamlopt", "-package", "ppxlib", "-linkpkg",
                "-ppx", f"{metaquot}/ppx.exe --as-ppx", f"{name}.ml", "-o", name]
    if name.endswith("_camlp4"):
        # Debian's Camlp4 links as bytecode only.
        return ["ocamlc", "-pp", "camlp4of", "-I", "+camlp4", "dynlink.cma", "camlp4lib.cma",
                f"{name}.ml", "-o", name]
    if name.endswith("_fmt"):
        return [*cpp_command(), "-O2", f"{name}.cpp", "-lfmt", "-o", name]
    if (PEERS / f"{name}.erl").exists():
        return ["erlc", f"{name}.erl"]
    return ["ocamlopt", "-I", "+compiler-libs", "ocamlcommon.cmxa", f"{name}.ml", "-o", name]


class Bench:
    """What an area's `run(bench)` is given. Commands run in the scratch folder `work`."""

    def __init__(self, work: Path) -> None:
        self.work = work
        self.quotec = QUOTEC
        self.missed = 0

    def write(self, name: str, text: str) -> Path:
        path = self.work / name
        path.write_text(text, encoding="utf-8")
        return path

    def names(self, count: int) -> Path:
        """The input of the variant job."""
        return self.write(f"names_{count}.txt", "".join(f"Name{i}\n" for i in range(count)))

    def build_peer(self, name: str) -> Cost:
        """Compiles a peer to the program work/NAME, or if it is Erlang to work/NAME.beam."""
        (source,) = PEERS.glob(f"{name}.*")
        shutil.copy(source, self.work)
        return self.measure(peer_recipe(name))

    def build_tool(self, name: str) -> Path:
        """Compiles tests/bench/NAME.cpp, whose name ends in _tool."""
        run("cmake", "--build", BUILD, "--target", name, timeout=1200)
        return BUILD / "tests" / name

    def measure(self, command: Command, stdin: Path | None = None) -> Cost:
        """The best of 3 to 20 runs: as many as fit in two seconds."""
        # A child of this process would count this process's memory as its own.
        report = self.work / "peak"
        times = [cpu_seconds(["time", "-f", "%M", "-o", report, *command], stdin, self.work)]
        while len(times) < 3 or (len(times) < 20 and sum(times) < 2):
            times.append(cpu_seconds(command, stdin, self.work))
        return Cost(min(times), int(report.read_text()) / 1024)

    def faster(self, job: str, ours: Cost, peer: str, theirs: Cost, target: float) -> None:
        """quote should be at least `target` times as fast as the peer."""
        ratio = theirs.seconds / ours.seconds
        self._row(job, duration(ours.seconds), duration(theirs.seconds), peer,
                  f"{ratio:.1f}x faster", f"at least {target:g}x", ratio >= target)

    def within(self, job: str, ours: Cost, peer: str, theirs: Cost, target: float) -> None:
        """quote should take at most `target` times as long as the peer."""
        ratio = ours.seconds / theirs.seconds
        self._row(job, duration(ours.seconds), duration(theirs.seconds), peer,
                  f"{ratio:.2f}x as long", f"at most {target:g}x", ratio <= target)

    def smaller(self, job: str, ours: Cost, peer: str, theirs: Cost, target: float) -> None:
        """The peer should need at least `target` times quote's memory."""
        ratio = theirs.megabytes / ours.megabytes
        self._row(job, f"{ours.megabytes:.0f} MB", f"{theirs.megabytes:.0f} MB", peer,
                  f"{ratio:.1f}x smaller", f"at least {target:g}x", ratio >= target)

    def no_larger(self, job: str, ours: int, peer: str, theirs: int) -> None:
        """quote's files should have no more bytes than the peer's."""
        self._row(job, f"{ours / 1024:.0f} KB", f"{theirs / 1024:.0f} KB", peer,
                  f"{ours / theirs:.2f}x as large", "at most 1x", ours <= theirs)

    def alone(self, job: str, ours: Cost, note: str = "") -> None:
        """A figure that has no peer."""
        memory = f"{ours.megabytes:.0f} MB" if ours.megabytes else ""
        print(ROW.format(job, duration(ours.seconds), "", "", memory, note).rstrip(), flush=True)

    def _row(self, job: str, ours: str, theirs: str, peer: str, ratio: str, target: str,
             met: bool) -> None:
        self.missed += not met
        verdict = f"{target}: {'met' if met else 'MISSED'}"
        print(ROW.format(job, ours, theirs, peer, ratio, verdict), flush=True)
