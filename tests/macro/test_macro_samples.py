import os
import shutil

import pytest

from support.tools import BUILD, ROOT

pytestmark = pytest.mark.unsanitized
ENVIRONMENT = {**os.environ, "PATH": f"{BUILD}:{os.environ['PATH']}"}


def copy_sample(name, folder):
    shutil.copytree(ROOT / "samples/macros" / name, folder, dirs_exist_ok=True,
                    ignore=shutil.ignore_patterns("_build"))


def test_ocaml_sample_with_dune(tool, tmp_path):
    copy_sample("ocaml", tmp_path)
    command = ["dune", "exec", "--root", ".", "./main.exe"]
    assert tool(*command, env=ENVIRONMENT).out == (
        "CBF43926\nCircle\n(Main.Circle 1.) Hearts 1\nfailed: 1 + 2 = left (3 is not 2)\n")
    used = tmp_path / "macros/tables.ml"
    used.write_text(used.read_text().replace("List.init 8", "List.init 7"))
    assert not tool(*command, env=ENVIRONMENT).out.startswith("CBF43926")


def test_erlang_sample_with_make(tool, tmp_path):
    copy_sample("erlang", tmp_path)
    assert tool("make", "-s", env=ENVIRONMENT).out == (
        'CBF43926\n2\n{failed,"1 + 2 =:= Left",3,2}\n')
