"""A unity build hides a missing include, so one build does without it."""

import pytest

from install.greeter import CLANG, GREETING
from support.tools import ROOT, cpp_command

# The rest of quotec would take three times as long again.
TARGETS = ["quote", "quote_variant", "quote_words", "quote_tags", "quote_rewrite"]


@pytest.mark.unsanitized
def test_the_library_and_its_small_generators_compile_file_by_file(tool):
    tool("cmake", "-S", ROOT, "-B", "out", "-G", "Ninja", "-DQUOTE_UNITY=OFF",
         "-DQUOTE_BUILD_TESTS=OFF", "-DCMAKE_BUILD_TYPE=None", f"-DCMAKE_CXX_COMPILER={CLANG}",
         "-DCMAKE_CXX_COMPILER_LAUNCHER=ccache")
    assert "unity_" not in tool("cmake", "--build", "out", "--target", *TARGETS, timeout=1800).out
    tool(CLANG, *cpp_command()[1:], "-DQUOTE_COMPILED", "-pthread",
         ROOT / "samples/library/main.cpp", "out/libquote.a", "-o", "main")
    assert tool("./main").out == GREETING
