"""How the OTP application runs quotec."""

import os
import signal
import subprocess

import pytest

from support.tools import QUOTEC


@pytest.fixture
def in_vm(otp_app, erl, tmp_path):
    (tmp_path / "tmp").mkdir()
    settings = {"ERL_LIBS": str(otp_app.parent), "QUOTEC": str(QUOTEC),
                "TMPDIR": str(tmp_path / "tmp")}
    yield lambda program: erl(program, env=os.environ | settings).out.splitlines()
    assert not list((tmp_path / "tmp").iterdir())


def test_the_application_has_the_version_of_the_program(otp_app, quotec):
    version = quotec("--version").out.split()[1]
    assert f'{{vsn, "{version}"}}' in (otp_app / "src/quote.app.src").read_text()


def test_results_and_failures(in_vm, write):
    write("a $(b); c.erl", "f() -> ) .\n")
    lines = in_vm("""
        Show = fun
            ({ok, Output, <<>>}) -> io:put_chars(Output);
            ({error, Reason}) ->
                [{File, [{Place, Module, Error}]}] = quote_program:errors(Reason, "mine"),
                io:format("~ts ~w ~ts~n", [File, Place, Module:format_error(Error)])
        end,
        Show(quote_program:run(["print", "--lang", "erlang", {input, "f()->1."}, "-o", output])),
        Show(quote_program:run(["check", "a $(b); c.erl"])),
        [begin os:putenv("QUOTEC", Name), Show(quote_program:run(["-o", output])) end
         || Name <- ["./absent", "false", "true"]]""")
    assert lines[0] == "f() -> 1."
    assert lines[1].startswith("a $(b); c.erl {1,8} ")
    assert lines[2:] == [
        "mine none cannot find the program ./absent; put quotec on PATH, or its path in QUOTEC",
        "mine none quotec ended with status 1. ", "mine none quotec wrote no result. "]


def test_the_program_ends_with_its_caller(in_vm, write):
    write("slow", "#!/bin/sh\necho $$ > id.new; mv id.new id; exec sleep 60\n").chmod(0o755)
    assert in_vm("""
        os:putenv("QUOTEC", "./slow"),
        Until = fun Again(Test) -> Test() orelse begin timer:sleep(20), Again(Test) end end,
        Caller = spawn(fun() -> quote_program:run([]) end),
        Until(fun() -> filelib:is_file("id") end),
        IsAlive = fun() -> os:cmd("kill -0 $(cat id)") =:= "" end,
        Before = IsAlive(),
        exit(Caller, kill),
        timer:apply_after(30000, erlang, halt, [1]),
        Until(fun() -> not IsAlive() andalso file:list_dir("tmp") =:= {ok, []} end),
        io:write(Before)""") == ["true"]


def test_quotec_ends_when_the_vm_lets_go_of_it(write):
    script = write("loop.ml", 'let () = print_endline "on"; flush stdout; while true do () done')
    with subprocess.Popen([QUOTEC, "run", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          env=os.environ | {"QUOTEC_WATCH_STDIN": "1"}) as process:
        try:
            assert process.stdout.readline() == b"on\n"
            process.stdin.close()
            assert process.wait(timeout=30) == -signal.SIGTERM
        finally:
            process.kill()
