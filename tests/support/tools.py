"""Runs quotec and the real compilers, for the tests and the benchmarks."""

import os
import re
import subprocess
import tarfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("QUOTE_BUILD", ROOT / "build")).resolve()
QUOTEC = BUILD / "quotec"


@dataclass
class Result:
    status: int
    raw: bytes
    err: str

    @property
    def out(self) -> str:
        return self.raw.decode(errors="replace")


def run(*command: object, stdin: str | bytes = b"", status: int | None = 0, timeout: float = 300,
        **options: Any) -> Result:
    """Fails unless the command ends with `status`; with None, unless it ends without a signal."""
    words = [str(word) for word in command]
    data = stdin.encode() if isinstance(stdin, str) else stdin
    done = subprocess.run(words, input=data, capture_output=True, timeout=timeout, **options)
    result = Result(done.returncode, done.stdout, done.stderr.decode(errors="replace"))
    if result.status < 0 or status not in (None, result.status):
        raise AssertionError(f"{' '.join(words)[:500]} ended with {result.status}\n"
                             f"{result.out[-3000:]}{result.err[-3000:]}")
    return result


def cmake_setting(name: str) -> str:
    cache = (BUILD / "CMakeCache.txt").read_text()
    return str(re.findall(rf"^{name}:\w+=(.*)$", cache, re.MULTILINE)[0])


def cpp_command() -> list[str]:
    """The build's compiler, with what it needs to find quote's headers."""
    folders = [ROOT / "include", *(cmake_setting(f"QUOTE_{name}_INCLUDE_DIR")
                                   for name in ("PEGTL", "FMT", "PFR"))]
    return [cmake_setting("CMAKE_CXX_COMPILER"), "-std=c++20", *(f"-I{f}" for f in folders)]


def compile_cpp(source: Path, program: Path) -> None:
    """Builds a program against the compiled library."""
    run(*cpp_command(), "-DQUOTE_COMPILED", "-pthread", source, BUILD / "libquote.a", "-o", program)


def erlang_value(expression: str) -> str:
    """The text that an Erlang expression gives."""
    return run("erl", "-noshell", "-eval", f"io:put_chars({expression}), halt().").out


def otp_release() -> str:
    return erlang_value("erlang:system_info(otp_release)")


def otp_libraries() -> Path:
    return Path(erlang_value("code:lib_dir()"))


def ocaml_version() -> str:
    return ".".join(run("ocamlc", "-version").out.split(".")[:2])


def unpack_ocaml_sources(folder: Path) -> Path:
    """Unpacks the compiler's sources and test suite from Debian's ocaml-source into `folder`."""
    (archive,) = Path("/usr/src").glob("ocaml-source-*.tar")
    folder.mkdir(parents=True, exist_ok=True)
    with tarfile.open(archive) as outer:
        (inner,) = (member for member in outer if ".orig.tar" in member.name)
        with tarfile.open(fileobj=outer.extractfile(inner)) as sources:
            wanted = (m for m in sources if m.isfile() and m.name.endswith((".ml", ".mli")))
            sources.extractall(folder, wanted)
    return folder
