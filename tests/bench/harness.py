"""Measures commands and reports each figure beside its peer and its target."""

import os
import shutil
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from bench.report import Report
from support.tools import BUILD, QUOTEC, cpp_command, run

PEERS = Path(__file__).resolve().parent / "peers"
Command = Sequence[object]
FEWEST_TURNS, MOST_TURNS, ENOUGH_SECONDS = 3, 20, 8


@dataclass(frozen=True)
class Cost:
    """CPU time, user and system, child processes included; and peak resident memory."""
    seconds: float
    megabytes: float = 0

    def __add__(self, other: "Cost") -> "Cost":
        return Cost(self.seconds + other.seconds, max(self.megabytes, other.megabytes))


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def size(count: int) -> str:
    return f"{count / 2**20:.1f} MB" if count >= 2**20 else f"{count / 1024:.0f} KB"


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

    def __init__(self, work: Path, report: Report) -> None:
        self.work = work
        self.quotec = QUOTEC
        self.report = report

    def write(self, name: str, text: str) -> Path:
        path = self.work / name
        path.write_text(text, encoding="utf-8")
        return path

    def names(self, count: int) -> Path:
        """The input of the variant job."""
        return self.write(f"names_{count}.txt", "".join(f"Name{i}\n" for i in range(count)))

    def build_peer(self, name: str) -> None:
        """Compiles a peer to the program work/NAME, or if it is Erlang to work/NAME.beam."""
        (source,) = PEERS.glob(f"{name}.*")
        shutil.copy(source, self.work)
        run(*peer_recipe(name), cwd=self.work)

    def build_tool(self, name: str) -> Path:
        """Compiles tests/bench/NAME.cpp, whose name ends in _tool."""
        run("cmake", "--build", BUILD, "--target", name, timeout=1200)
        return BUILD / "tests" / name

    def in_turns(self, *commands: Command, stdin: Path | None = None) -> list[Cost]:
        """The best run of each. They take turns, so that a slow spell of the machine hits all."""
        # A child of this process would count this process's memory as its own.
        peaks = [self.work / f"peak{number}" for number in range(len(commands))]
        times = [[cpu_seconds(["time", "-f", "%M", "-o", peak, *command], stdin, self.work)]
                 for peak, command in zip(peaks, commands)]
        for turn in range(1, MOST_TURNS):
            if turn >= FEWEST_TURNS and sum(chain(*times)) > ENOUGH_SECONDS:
                break
            for command, taken in zip(commands, times):
                taken.append(cpu_seconds(command, stdin, self.work))
        return [Cost(min(taken), int(peak.read_text()) / 1024) for taken, peak in zip(times, peaks)]

    def measure(self, command: Command, stdin: Path | None = None) -> Cost:
        (cost,) = self.in_turns(command, stdin=stdin)
        return cost

    def faster(self, job: str, ours: Cost, peer: str, theirs: Cost, target: float) -> None:
        """quote should be at least `target` times as fast as the peer."""
        ratio = theirs.seconds / ours.seconds
        self.report.peers.add(job, duration(ours.seconds), f"{peer}: {duration(theirs.seconds)}",
                              f"{ratio:.1f}x as fast", self._at_least(ratio, target))

    def within(self, job: str, ours: Cost, peer: str, theirs: Cost, target: float) -> None:
        """quote should take at most `target` times as long as the peer."""
        ratio = ours.seconds / theirs.seconds
        self.report.peers.add(job, duration(ours.seconds), f"{peer}: {duration(theirs.seconds)}",
                              f"{ratio:.2f}x as long", self._at_most(ratio, target))

    def grows(self, job: str, whole: Cost, tenth: Cost, target: float = 12) -> None:
        """Ten times the input should take at most `target` times as long."""
        ratio = whole.seconds / tenth.seconds
        self.report.growth.add(job, duration(whole.seconds), f"{ratio:.1f}x",
                               self._at_most(ratio, target))

    def smaller(self, job: str, ours: Cost, peer: str, theirs: Cost, target: float) -> None:
        """The peer should need at least `target` times quote's memory."""
        ratio = theirs.megabytes / ours.megabytes
        self.report.peers.add(job, f"{ours.megabytes:.0f} MB", f"{peer}: {theirs.megabytes:.0f} MB",
                              f"{ratio:.1f}x smaller", self._at_least(ratio, target))

    def no_larger(self, job: str, ours: int, peer: str, theirs: int, target: float = 1) -> None:
        """quote should take at most `target` times as many bytes as the peer."""
        ratio = ours / theirs
        self.report.peers.add(job, size(ours), f"{peer}: {size(theirs)}", f"{ratio:.2f}x as large",
                              self._at_most(ratio, target))

    def alone(self, job: str, ours: Cost, note: str = "") -> None:
        """A figure that has no peer."""
        self.report.others.add(f"{job}, {note}" if note else job, duration(ours.seconds),
                               f"{ours.megabytes:.0f} MB" if ours.megabytes else "")

    def on_two_cores(self, job: str, command: Command) -> None:
        """By the clock, it should be 1.7 times as fast as on one."""
        cores = [str(core) for core in sorted(os.sched_getaffinity(0))[:2]]
        if len(cores) < 2:
            raise RuntimeError("this benchmark needs two cores")

        def clock(allowed: list[str]) -> float:
            start = time.perf_counter()
            cpu_seconds(["taskset", "-c", ",".join(allowed), *command], None, self.work)
            return time.perf_counter() - start

        on_two, on_one = zip(*((clock(cores), clock(cores[:1])) for _ in range(10)))
        self.faster(f"{job} on 2 cores, by the clock", Cost(min(on_two)), "1 core",
                    Cost(min(on_one)), 1.7)

    def dense_list(self, language: str, name: str, template: str, separator: str) -> None:
        """Memory for a file that is little but a list of numbers, against its size."""
        for bound in (1000, 10):
            numbers = separator.join(str(number % bound) for number in range(5_000_000))
            source = self.write(name, template.format(numbers))
            peak = self.measure([self.quotec, "print", source]).megabytes
            self.no_larger(f"{language} print, a dense list of numbers below {bound:,}: memory",
                           round(peak * 2**20), "the file", source.stat().st_size, 25)

    def _at_least(self, ratio: float, target: float) -> str:
        return self.report.verdict(f"at least {target:g}x", ratio >= target)

    def _at_most(self, ratio: float, target: float) -> str:
        return self.report.verdict(f"at most {target:g}x", ratio <= target)
