"""The rules of docs/architecture.md on which folder may include which."""

import graphlib
import re
from collections import defaultdict

import pytest

from support.tools import ROOT, run

SEARCHED = [ROOT / "include", ROOT / "src", ROOT]


@pytest.fixture(scope="module")
def included():
    """For each folder of C++, the other folders that it includes."""
    folders = defaultdict(set)
    for top in ("include", "src", "gen"):
        for file in (ROOT / top).rglob("*.[chi]pp"):
            for name in re.findall(r'^#include ["<](\S+pp)[">]', file.read_text(), re.MULTILINE):
                found = [base / name for base in [file.parent, *SEARCHED] if (base / name).exists()]
                if found and found[0].parent != file.parent:
                    folders[str(file.parent.relative_to(ROOT))].add(
                        str(found[0].parent.relative_to(ROOT)))
    return folders


def reached_from(included, prefix):
    reached = {used for folder in included if folder.startswith(prefix)
               for used in included[folder]}
    assert reached
    return reached


def test_includes_point_one_way(included):
    assert "include/quote/core" in graphlib.TopologicalSorter(included).static_order()


def test_the_public_part_includes_no_detail(included):
    assert "include/quote/core" not in included
    for language in ("ocaml", "erlang"):
        own = f"include/quote/{language}"
        assert reached_from(included, own) <= {"include/quote/core", f"{own}/ast"}


def test_generators_use_the_public_headers_alone(included):
    assert [folder for folder in reached_from(included, "gen")
            if folder.startswith(("src", "include/quote/detail"))] == []


def test_the_shared_part_knows_no_language():
    folders = [ROOT / "include/quote" / name
               for name in ("core", "detail/core", "detail/tree", "detail/syntax")]
    assert run("grep", "-rnE", r"(ocaml|erlang)(::|/|\.hpp)", *folders, status=1).out == ""
