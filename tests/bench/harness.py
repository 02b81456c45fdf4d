"""Measures commands and reports each figure beside its peer and its target."""

import os
import shutil
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from bench.report import Report
from support.tools import BUILD, QUOTEC, cpp_command, run

PEERS = Path(__file__).resolve().parent / "peers"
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
        peak = self.work / "peak"
        times = [cpu_seconds(["time", "-f", "%M", "-o", peak, *command], stdin, self.work)]
        while len(times) < 3 or (len(times) < 20 and sum(times) < 2):
            times.append(cpu_seconds(command, stdin, self.work))
        return Cost(min(times), int(peak.read_text()) / 1024)

    def faster(self, job: str, ours: Cost, peer: str, theirs: Cost, target: float) -> None:
        """quote should be at least `target` times as fast as the peer."""
        ratio = theirs.seconds / ours.seconds
        self.report.peers.add(job, duration(ours.seconds), f"{peer}: {duration(theirs.seconds)}",
                              f"{ratio:.1f}x as fast", self._at_least(ratio, target))

    def within(self, job: str, ours: Cost, peer: str, theirs: Cost, target: float) -> None:
        """quote should take at most `target` times as long as the peer, or as for "a tenth..."."""
        ratio = ours.seconds / theirs.seconds
        time_taken, verdict = duration(ours.seconds), self._at_most(ratio, target)
        if peer.startswith("a tenth"):
            self.report.growth.add(job, time_taken, f"{ratio:.1f}x", verdict)
        else:
            self.report.peers.add(job, time_taken, f"{peer}: {duration(theirs.seconds)}",
                                  f"{ratio:.2f}x as long", verdict)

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
