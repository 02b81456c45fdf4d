"""Each command under caps on memory and time: on large input, past its limits, and killed."""

import os
import resource
import signal
import subprocess
import time

import pytest

from support.tools import QUOTEC

pytestmark = pytest.mark.unsanitized
MEGABYTE = 1 << 20


def lines(pattern, count):
    return "".join(pattern.replace("@", str(i)) + "\n" for i in range(count))


def ocaml(count):
    return lines("let f@ x = match x with Some y -> y + @ | None -> 0", count)


def erlang(count):
    return "-module(in).\n" + lines("f@(X) -> case X of {ok, Y} -> Y + @; _ -> 0 end.", count)


def script(count):
    return f'let () = for i = 1 to {count * 10} do Printf.printf "line %d\\n" i done\n'


# The call, whose second word is its input, and that input at a given size.
JOBS = {
    "variant in.txt": lambda count: lines("Name@", count * 4),
    "variant in.txt --lang erlang": lambda count: lines("Name@", count * 4),
    "words in.txt": lambda count: lines("word@", count * 4),
    "print in.ml": ocaml,
    "print in.erl": erlang,
    "ast in.ml": ocaml,
    "tags in.ml": ocaml,
    "tags in.erl": erlang,
    "forms in.erl": erlang,
    "expand in.ml": ocaml,
    "expand in.erl": erlang,
    "run in.ml": script,
    "dtl in.html": lambda count: lines("<p>@ {{ x@|upper }}{% if y %}!{% endif %}</p>", count // 5),
}
LARGE = 50_000
DEEP = 200_000
TOO_DEEP = {
    "ml": "let x = " + "[" * DEEP + "]" * DEEP,
    "erl": "-module(in).\nf() -> " + "[" * DEEP + "]" * DEEP + ".",
    "html": "{% if x %}" * DEEP + "{% endif %}" * DEEP,
}


def caps(megabytes=1024, seconds=20, file_size=resource.RLIM_INFINITY):
    def apply():
        resource.setrlimit(resource.RLIMIT_AS, (megabytes * MEGABYTE,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (seconds,) * 2)
        resource.setrlimit(resource.RLIMIT_FSIZE, (file_size,) * 2)
    return apply


@pytest.fixture(params=JOBS)
def job(request, write):
    """A call that would replace the file `out` from a large input."""
    words = request.param.split()
    write(words[1], JOBS[request.param](LARGE))
    write("out", "old")
    return [*words, "-o", "out"]


def assert_only_the_old_output(folder):
    assert (folder / "out").read_text() == "old"
    assert len(list(folder.iterdir())) == 2


def test_large_input_fits_the_caps(job, quotec, tmp_path):
    quotec(*job, preexec_fn=caps())
    assert (tmp_path / "out").stat().st_size > MEGABYTE


def test_a_full_disk_leaves_the_old_file(job, quotec, tmp_path):
    result = quotec(*job, status=1, preexec_fn=caps(file_size=100_000))
    assert "cannot write out: File too large" in result.err
    assert_only_the_old_output(tmp_path)


def test_a_script_that_ignores_a_full_disk_leaves_the_old_file(quotec, write, tmp_path):
    write("in.ml", "let () = try print_string (String.make 200_000 'a') with _ -> ()")
    write("out", "old")
    result = quotec("run", "in.ml", "-o", "out", status=1, preexec_fn=caps(file_size=100_000))
    assert "cannot write out: File too large" in result.err
    assert_only_the_old_output(tmp_path)


@pytest.mark.parametrize("megabytes", [20, 40])
def test_too_little_memory_is_an_error(job, megabytes, quotec, tmp_path):
    result = quotec(*job, status=None, preexec_fn=caps(megabytes=megabytes))
    if result.status == 0:
        capped = (tmp_path / "out").read_bytes()
        assert capped == quotec(*job[:-1], "-").raw
    else:
        assert result.status == 1 and "memory" in result.err.lower()
        assert_only_the_old_output(tmp_path)


def signal_once_it_writes(call, how, folder):
    with subprocess.Popen([QUOTEC, *call], cwd=folder, stdin=subprocess.PIPE) as child:
        while len(os.listdir(folder)) == 2 and child.poll() is None:
            time.sleep(0.0002)
        child.send_signal(how)
        return child.wait()


def test_a_stopped_run_leaves_a_whole_file(job, quotec, tmp_path):
    signal_once_it_writes(job, signal.SIGTERM, tmp_path)
    # The run may have got to its end first.
    if (tmp_path / "out").read_text() != "old":
        assert (tmp_path / "out").read_bytes() == quotec(*job[:-1], "-").raw
    assert len(os.listdir(tmp_path)) == 2


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL], ids=["term", "kill"])
def test_a_run_killed_mid_write_leaves_the_old_file(how, write, tmp_path):
    write("in.ml", script(LARGE) + "let _ = read_line ()")
    old = write("out", "old")
    assert signal_once_it_writes(["run", "in.ml", "-o", "out"], how, tmp_path) == -how
    assert old.read_text() == "old"


@pytest.mark.parametrize("call", [*JOBS, "check in.ml", "check in.erl"])
def test_input_past_the_size_limit_is_refused_unread(call, quotec, write):
    os.truncate(write(call.split()[1], ""), 1024 * MEGABYTE + 1)
    result = quotec(*call.split(), status=1, preexec_fn=caps(megabytes=200, seconds=2))
    assert "1 GiB" in result.err


@pytest.mark.parametrize("call", [call for call in [*JOBS, "check in.ml", "check in.erl"]
                                  if ".txt" not in call])
def test_input_past_the_nesting_limit_is_refused(call, quotec, write):
    name = call.split()[1]
    write(name, TOO_DEEP[name.removeprefix("in.")])
    result = quotec(*call.split(), status=1, preexec_fn=caps())
    assert result.err.startswith(f"{name}:") and "deep" in result.err
