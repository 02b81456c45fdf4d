"""A fuzzer's first inputs: the snippets in our own tests and sources, and its past findings.

From tests/: python3 -m fuzz.seeds TARGET FOLDER
writes FOLDER/corpus and FOLDER/dictionary.
"""

import ast
import hashlib
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from conformance.roundtrip import CASES, split_cases
from support.tools import ROOT

HERE = Path(__file__).resolve().parent
TARGETS = sorted(path.stem.removesuffix("_fuzzer") for path in HERE.glob("*_fuzzer.cpp"))
LONGEST = 4096
LITERAL = r'R"(?P<fence>\w*)\((?P<raw>.*?)\)(?P=fence)"|"(?P<plain>(?:[^"\\\n]|\\.)*)"'


def files(*patterns: str) -> list[Path]:
    return sorted(path for pattern in patterns for path in ROOT.glob(pattern))


def literal_text(literal: re.Match[str]) -> str:
    if literal["raw"] is not None:
        return literal["raw"]
    return re.sub(r"\\(.)", lambda escape: escape[1].replace("n", "\n"), literal["plain"])


def strings_in_tests(area: str) -> Iterator[str]:
    for path in files(f"tests/{area}/**/*.[ch]pp"):
        yield from map(literal_text, re.finditer(LITERAL, path.read_text(), re.DOTALL))
    for path in files(f"tests/{area}/**/*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                yield node.value


def paragraphs(*patterns: str) -> Iterator[str]:
    for path in files(*patterns):
        yield from re.split(r"\n\n(?=\S)", path.read_text(errors="replace"))


def hard_cases(language: str) -> Iterator[str]:
    for path in sorted(CASES.glob(f"{language}*.txt")):
        yield from (text.decode(errors="surrogateescape") for _, text in split_cases(path))


def quotations() -> Iterator[str]:
    """Each as its tag, a line end and its text."""
    pattern = rf"\b(?P<language>ml|erl)::(?P<tag>\w+)<\s*(?:{LITERAL})"
    for path in files("gen/**/*pp", "samples/**/*pp", "src/**/*pp", "tests/**/*pp"):
        for found in re.finditer(pattern, path.read_text(), re.DOTALL):
            prefix = "erl." if found["language"] == "erl" else ""
            yield f"{prefix}{found['tag']}\n{literal_text(found)}"


def revised_quotations() -> Iterator[str]:
    for path in files("tests/revised/forms.txt"):
        items = re.split(r"\n(?=[a-z]+ )", path.read_text())
        yield from (f"revised str_item\n{item}" for item in items)
    for path in files("tests/revised/holes.ml"):
        text = re.sub(r"(\$)`?((?:\w+:)?)[^$\n]+\$", r"\1\2x$", path.read_text())
        for tag, inside in re.findall(r"<:(\w+)<(.*?)>>", text, re.DOTALL):
            yield from (f"revised {tag}\n{line}" for line in inside.splitlines())


def snippets(target: str) -> Iterable[str]:
    finders: dict[str, Callable[[], Iterable[str]]] = {
        "ocaml": lambda: [*hard_cases("ocaml"), *strings_in_tests("ocaml")],
        "erlang": lambda: [*hard_cases("erlang"), *strings_in_tests("erlang"),
                           *paragraphs("gen/**/*.erl")],
        "reuse": lambda: [*hard_cases("ocaml"), *hard_cases("erlang"), *strings_in_tests("reuse"),
                          *paragraphs("gen/derive/*.ml", "src/otp/src/*.erl")],
        "template": lambda: [*quotations(), *revised_quotations()],
        "script": lambda: [*strings_in_tests("script"),
                           *(path.read_text() for path in files("tests/script/typed/*.ml")),
                           *paragraphs("tests/script/**/*.ml", "tests/syntax/*.ml",
                                       "samples/**/*.ml")],
        "grammar": lambda: [f"{rules}\n{text}" for rules in strings_in_tests("syntax")
                            if "\n" not in rules for text in ("a + b", "( 1 , a ) b")],
        "dtl": lambda: [text for text in strings_in_tests("dtl") if "{" in text],
    }
    return finders[target]()


def write_seeds(target: str, folder: Path) -> list[Path]:
    seeds = {text.encode(errors="surrogateescape") for text in snippets(target)}
    for findings in HERE.glob(f"cases/{target}.txt"):
        seeds |= {text.removesuffix(b"\n") for _, text in split_cases(findings)}
    folder.mkdir(parents=True, exist_ok=True)
    paths = {folder / hashlib.sha1(seed).hexdigest(): seed
             for seed in seeds if len(seed) <= LONGEST}
    for path, seed in paths.items():
        path.write_bytes(seed)
    return sorted(paths)


def dictionary(seeds: list[Path]) -> str:
    """The commonest words and signs, which libFuzzer then inserts whole."""
    token = rb"\$\w+:|[a-z_]{2,20}|[!#-/:-@\[\]^`{-~]{1,3}"
    counts = Counter(found for seed in seeds for found in set(re.findall(token, seed.read_bytes())))
    return "".join(f'"{found.decode()}"\n' for found, _ in counts.most_common(500))


if __name__ == "__main__":
    work = Path(sys.argv[2])
    words = dictionary(write_seeds(sys.argv[1], work / "corpus"))
    (work / "dictionary").write_text(words)
