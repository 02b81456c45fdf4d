"""Runs the examples in README.md and docs/, each page in a folder of its own.

A fence with title="NAME" writes that file; a C++ one with a main function is also compiled.
In a `console` fence each `$ command` must print the lines below it, where `...` is any lines.
It must also succeed, unless the next command is `echo $?`, which must show its exit status.
"""

import os
import re
import subprocess

import pytest

from support.tools import BUILD, ROOT, compile_cpp

FENCE = re.compile(r"^(`{3,})(\w*)([^\n]*)\n(.*?)^\1$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n", re.MULTILINE)
SHOW_STATUS = "echo $?"
PAGES = sorted([*ROOT.glob("README.md"), *ROOT.glob("docs/*.md")])
WITH_EXAMPLES = [page for page in PAGES if re.search("```(console|.*title=)", page.read_text())]


def matches(expected, actual):
    pattern = "".join(r"(?:.*\n)*" if line == "..." else re.escape(line) + r"\n"
                      for line in expected.splitlines())
    ended = actual if actual.endswith("\n") or not actual else actual + "\n"
    return re.fullmatch(pattern, ended) is not None


def run_session(text, folder):
    _, *parts = COMMAND.split(text)
    assert parts, f"a console block has no command:\n{text}"
    environment = {**os.environ, "PATH": f"{BUILD}:{os.environ['PATH']}"}
    steps = list(zip(parts[::2], parts[1::2]))
    assert steps[0][0] != SHOW_STATUS, f"no command comes before {SHOW_STATUS}:\n{text}"
    for (command, expected), (following, shown) in zip(steps, [*steps[1:], ("", "")]):
        if command == SHOW_STATUS:
            continue
        done = subprocess.run(["bash", "-o", "pipefail", "-c", command], cwd=folder, text=True,
                              env=environment, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT, timeout=120)
        assert matches(expected, done.stdout), f"$ {command}\n{done.stdout}"
        status = int(shown) if following == SHOW_STATUS else 0
        assert done.returncode == status, f"$ {command} ended with {done.returncode}"


@pytest.mark.parametrize("session", [
    "$ echo no; false\nno\n",
    "$ true\n$ echo $?\n1\n",
    "$ exit 2\n$ echo $?\n1\n",
])
def test_a_wrong_status_fails_a_page(session, tmp_path):
    with pytest.raises(AssertionError, match="ended with"):
        run_session(session, tmp_path)


@pytest.mark.unsanitized
@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=lambda page: page.name)
def test_examples(page, tmp_path, write):
    for _, language, attributes, text in FENCE.findall(page.read_text()):
        if title := re.search(r'title="(.*?)"', attributes):
            path = write(title[1], text)
            if language == "cpp" and "int main(" in text:
                compile_cpp(path, path.with_suffix(""))
        elif language == "console":
            run_session(text, tmp_path)


def leads_somewhere(page, link):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    if not anchor or not target.exists():
        return target.exists()
    headings = re.findall(r"^#+ (.*)$", FENCE.sub("", target.read_text()), re.MULTILINE)
    return anchor in [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    prose = re.sub(r"`[^`\n]*`", "", FENCE.sub("", page.read_text()))
    links = re.findall(r"\]\((?!https?:)([^)\s]+)", prose)
    assert [link for link in links if not leads_somewhere(page, link)] == []
