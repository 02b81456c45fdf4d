"""Runs each area's Catch2 program, so that one command runs every test."""

import pytest

from support.tools import BUILD, ROOT

TESTS = ROOT / "tests"
AREAS = sorted({path.relative_to(TESTS).parts[0] for path in TESTS.rglob("*_test.cpp")})


@pytest.mark.parametrize("area", AREAS)
def test_catch_program(area, tool):
    assert "All tests passed" in tool(BUILD / "tests" / f"{area}_tests").out
