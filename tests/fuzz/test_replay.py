"""Each fuzzer's seeds and past findings pass its checks."""

import pytest

from fuzz.seeds import TARGETS, write_seeds
from support.tools import BUILD


@pytest.mark.parametrize("target", TARGETS)
def test_replay(target, tool, tmp_path):
    seeds = write_seeds(target, tmp_path / "seeds")
    assert len(seeds) >= 50
    result = tool(BUILD / "tests" / f"{target}_fuzzer", *seeds)
    assert result.out == f"{len(seeds)} inputs, 0 findings\n"
