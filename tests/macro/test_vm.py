"""Macros that are written in Erlang."""

import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest

from support.tools import QUOTEC


@pytest.fixture
def macros(write):
    """`functions` start on line 2 of the module m."""
    def write_module(functions, path="m.erl"):
        write(path, f"-module({Path(path).stem}). -compile(export_all).\n{functions}\n")
    return write_module


def is_running(pid):
    """A process whose parent has gone may stay a zombie for a while."""
    stat = Path(f"/proc/{pid}/stat")
    try:
        return stat.read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_forms_expressions_and_blocks(macros, run_erlang, tmp_path):
    macros('''constant(Name, Value) ->
                  io_lib:format("-export([~w/0]).~n% Made.~n~w() -> ~w.~n", [Name, Name, Value]).
              nothing() -> "".
              steps() -> <<"Y = X + 1, % more\\n Y * 2">>.
              again(0) -> "done";
              again(N) -> ["[x | [m:again(", integer_to_list(N - 1), ")]]"].
              double(N) -> integer_to_list(2 * N).
              count() -> put(n, case get(n) of undefined -> 1; N -> N + 1 end), double(get(n)).''')
    forms = '''-compile([{parse_transform, emp1}, inline]).
               -compile({parse_transform, emp2}).
               -define(SIZE, 4).
               -record(r, {size = m:double(?SIZE)}).
               -macro({m, constant, [a, ?SIZE]}).
               -macro({m, nothing, []}).
               -macro({m, constant, [b, f/1]}).
               main() -> X = 1, {a(), b(), #r{}, m:steps(), m:again(1), m:double(m:double(3)),
                                 m:count(), m:count(), lists:sum([m:double(1)])}.'''
    assert run_erlang(forms) == "{4,{f,1},{r,8},4,[x,done],12,2,4,2}"
    output = (tmp_path / "out/main.erl").read_text()
    assert "-compile([inline])." in output
    assert "emp" not in output and "-macro" not in output


def test_arguments_are_data(macros, run_erlang, tmp_path):
    macros('echo(Term) -> io_lib:format("~tp", [Term]).')
    terms = r'''["$(touch x) `touch x` \"'\n\0", 'a b', 'é日', "日本", -1.5e300, -7, $a, [1 | 2], {},
                 123456789012345678901234567890, <<1, 2:3>>, <<"é"/utf8>>, #{k => [{v}]},
                 fun lists:sum/1]'''
    assert run_erlang(f"main() -> m:echo({terms}) =:= {terms}.") == "true"
    assert not (tmp_path / "x").exists()


def test_one_quiet_vm_serves_modules_helpers_and_files(macros, write, quotec, tmp_path):
    write("include/size.hrl", "-define(SIZE, ?FROM_OPTION).\n")
    write("src/word.txt", "hello")
    macros('-include("size.hrl").\nsize() -> ?SIZE.', "lib/helper.erl")
    macros('''pid() -> io:format("noise"), erlang:display(more), ["pid_", os:getpid()].
              size() -> integer_to_list(helper:size()).''', "lib/far.erl")
    macros('''pid() -> ["pid_", os:getpid()].
              word() -> {ok, Word} = file:read_file("word.txt"), Word.''', "src/near.erl")
    write("src/main.erl", "f() -> {far:pid(), near:pid(), far:size(), near:word()}.\n"
                          "-macro_modules([far]). -macro_modules(near).\n")
    result = quotec("expand", "src/main.erl", "-Ilib", "-Iinclude", "-DFROM_OPTION=42",
                    "--no-line-directives", "-o", "main.erl", "--depfile", "main.d")
    output = (tmp_path / "main.erl").read_text()
    pid = output.split("pid_")[1].rstrip(", ")
    assert output == f"f() -> {{pid_{pid}, pid_{pid}, 42, hello}}.\n"
    assert result.out == "" and "noise" in result.err
    assert not is_running(pid)
    assert set((tmp_path / "main.d").read_text().replace("\\\n", "").split()) >= {
        "src/main.erl", "src/near.erl", "src/word.txt", "lib/far.erl", "lib/helper.erl",
        "include/size.hrl"}
    assert list(tmp_path.rglob("*.beam")) == []


def test_a_module_given_as_an_option(macros, expand_erlang):
    macros('one() -> "1".', "elsewhere/m.erl")
    assert "main() -> 1." in expand_erlang("main() -> m:one().", "--macros", "elsewhere/m.erl").out


def test_erl_is_needed_only_for_a_call(macros, expand_erlang):
    macros('one() -> "1".')
    bare = {"PATH": "/nonexistent"}
    assert "main() -> 1." in expand_erlang("main() -> 1.", env=bare).out
    error = expand_erlang("main() -> m:one().", env=bare, status=1).err
    assert error.startswith("main.erl:2:11: error:") and "need erl, which is not on PATH" in error


@pytest.mark.unsanitized
@pytest.mark.parametrize("function, call, message, place", [
    ("f(N) ->\n 1 / N.", "m:f(0)", "the macro m:f failed: error:badarith", "m.erl:3:2:"),
    ("f() -> throw({no, way}).", "m:f()", "throw:{no,way}", "m.erl:2:1:"),
    ("f() -> halt(\"crash\").", "m:f()", "the Erlang VM stopped", "m.erl:2:1:"),
    ("f() -> {ok, 1}.", "m:f()", "it returned {ok,1}, which is not source text", "m.erl:2:1:"),
    ("f() -> \"1 +\\n+ )\".", "m:f()", "its text does not parse", "<text from m:f>:2:3:"),
    ("f() -> \"\".", "m:f()", "expected an expression, but got nothing", "m.erl:2:1:"),
    ("f() -> \"m:f()\".", "m:f()", "still expanding at depth 1000", "m.erl:2:1:"),
    ("f(_) -> \"1\".", "m:f(1, 2)", "takes 1 argument, but is given 2", "m.erl:2:1:"),
    ("f(_) -> \"1\".", "m:f(\n g())", "must be literal terms", "main.erl:3:2:"),
    ("f(_) -> \"\".", "1.\n-macro({m, f, [X]})", "must be literal terms", "main.erl:3:16:"),
    ("table() -> \"1\".", "m:tabel()", 'no macro "tabel"; did you mean "table"?', "main.erl:2:11:"),
    ("f() ->\n X.", "m:f()", "cannot load the macro module m: variable 'X' is unbound", "m.erl:3:"),
])
def test_faults(macros, expand_erlang, tmp_path, function, call, message, place):
    macros(function)
    error = expand_erlang(f"main() -> {call}.", "-o", "out.erl", status=1).err
    assert message in error and place in error and "main.erl:" in error
    assert sorted(path.name for path in tmp_path.iterdir()) == ["m.erl", "main.erl"]


def test_a_macro_that_loops_is_stopped_where_it_is(macros, expand_erlang):
    macros("f() -> spin(0).\nspin(N) ->\n  timer:sleep(infinity), N.")
    error = expand_erlang("main() -> m:f().", "--time-limit", "1", status=1).err
    assert error.startswith("main.erl:2:11: error: the macro m:f failed: it ran past the time")
    assert "m.erl:4:3:" in error


def test_a_macro_whose_process_dies_does_not_fail_the_next(macros, expand_erlang):
    macros('f() -> spawn_link(fun() -> exit(no) end), timer:sleep(infinity).\none() -> "1".')
    error = expand_erlang("main() -> {m:f(), m:one()}.", status=1).err
    assert "m:f failed: its process exited with no" in error and "m:one failed" not in error


@pytest.mark.parametrize("interruption", [None, signal.SIGTERM, signal.SIGKILL])
def test_no_process_is_left(macros, write, tmp_path, interruption):
    macros('''f() -> spawn(fun Spin() -> Spin() end),
                     os:cmd("echo " ++ os:getpid() ++ " $$ > new; mv new pids; exec sleep 300").''')
    write("main.erl", "-macro({m, f, []}).")
    limit = "300" if interruption else "3"
    with subprocess.Popen([QUOTEC, "expand", "main.erl", "--time-limit", limit], cwd=tmp_path,
                          stderr=subprocess.DEVNULL) as child:
        wait_until((tmp_path / "pids").exists)
        if interruption:
            child.send_signal(interruption)
    assert child.returncode != 0
    pids = (tmp_path / "pids").read_text().split()
    assert len(pids) == 2
    wait_until(lambda: not any(map(is_running, pids)))


@pytest.mark.unsanitized
def test_a_stuck_vm_does_not_outlive_a_killed_quotec(macros, write, tmp_path):
    macros('f() -> os:cmd("echo " ++ os:getpid() ++ " > new; kill -STOP $(cat new); mv new pid").')
    write("main.erl", "-macro({m, f, []}).")
    with subprocess.Popen([QUOTEC, "expand", "main.erl"], cwd=tmp_path) as child:
        wait_until((tmp_path / "pid").exists)
        child.kill()
    wait_until(lambda: not is_running((tmp_path / "pid").read_text().strip()))


def test_an_erl_that_does_not_work(macros, expand_erlang, tmp_path):
    macros('one() -> "1".')
    os.symlink(shutil.which("false"), tmp_path / "erl")
    error = expand_erlang("main() -> m:one().", env={"PATH": str(tmp_path)}, status=1).err
    assert "the Erlang VM stopped" in error


def test_a_file_that_a_macro_reads_is_not_overwritten(macros, write, expand_erlang):
    data = write("data.txt", "1")
    macros('f() -> element(2, file:read_file("data.txt")).')
    expand_erlang("main() -> m:f().", "-o", "data.txt", status=2)
    assert data.read_text() == "1"
