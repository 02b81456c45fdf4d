"""A unity build hides a missing include, so one build does without it."""

import os

import pytest

from support.tools import ROOT


@pytest.mark.unsanitized
def test_each_source_compiles_alone(tool):
    tool("cmake", "-S", ROOT, "-B", "out", "-G", "Ninja", "-DQUOTE_UNITY=OFF",
         "-DQUOTE_BUILD_TESTS=OFF", "-DCMAKE_BUILD_TYPE=None",
         f"-DCMAKE_CXX_COMPILER={os.environ.get('CLANG', 'clang++-16')}",
         "-DCMAKE_CXX_COMPILER_LAUNCHER=ccache")
    tool("cmake", "--build", "out", "--target", "quotec", timeout=1800)
    assert "type t = A" in tool("out/quotec", "variant", stdin="A").out
