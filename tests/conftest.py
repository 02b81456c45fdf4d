"""Fixtures that run quotec and the real compilers in a test's own folder.

Each takes the arguments of support.tools.run, and so fails the test on an unexpected exit status.
"""

from functools import partial

import pytest

from support.tools import QUOTEC, run


@pytest.fixture
def write(tmp_path):
    """write(name, text) makes a file and its folders, and gives its path."""
    def write_file(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path
    return write_file


@pytest.fixture
def tool(tmp_path):
    return partial(run, cwd=tmp_path)


@pytest.fixture
def quotec(tool):
    return partial(tool, QUOTEC)


@pytest.fixture
def shell(tool):
    """Runs a bash line in which $0 is quotec."""
    return lambda line, **options: tool("bash", "-o", "pipefail", "-c", line, QUOTEC, **options)


@pytest.fixture
def ocamlc(tool):
    return partial(tool, "ocamlc")


@pytest.fixture
def ocaml(tool):
    return partial(tool, "ocaml")


@pytest.fixture
def erlc(tool):
    """Warnings are errors."""
    return partial(tool, "erlc", "-Werror")


@pytest.fixture
def erl(tool):
    """erl(expressions) evaluates them, with the test's modules on the code path."""
    def evaluate(expressions, **options):
        program = f"io:setopts([{{encoding, unicode}}]), {expressions}, halt()."
        return tool("erl", "+pc", "unicode", "-noshell", "-eval", program, **options)
    return evaluate


@pytest.fixture(scope="session")
def otp_app(tmp_path_factory):
    """The folder of the OTP application, with its modules compiled into ebin."""
    folder = tmp_path_factory.mktemp("otp") / "quote"
    run(QUOTEC, "otp-app", folder)
    (folder / "ebin").mkdir()
    run("erlc", "-Werror", "+debug_info", "+warn_missing_spec_all", "-o", folder / "ebin",
        *(folder / "src").glob("*.erl"))
    return folder
