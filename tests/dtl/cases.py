"""Files of cases that state their own pages, as Debian's Django has no say in them.

Each line is `TEMPLATE ==> PAGE`, in which \\n stands for a line end, or a note after a #.
"""

from pathlib import Path

from support.tools import QUOTEC, run

RENDER = """
{ok, [Data, Options]} = file:consult("data.terms"),
{ok, cases, Beam} = compile:file(cases, [binary, report, warnings_as_errors]),
{module, cases} = code:load_binary(cases, "cases.erl", Beam),
Show = fun({ok, Page}) -> Page; (Error) -> io_lib:format("~0p", [Error]) end,
Pages = [[Show(cases:render(Data#{case_number => N}, Options)), 0] || N <- lists:seq(0, %d)],
ok = file:write_file("pages.txt", Pages),
halt().
"""


def read_cases(name: str) -> list[tuple[str, str]]:
    lines = (Path(__file__).parent / name).read_text(encoding="utf-8").splitlines()
    parts = [line.replace("\\n", "\n").partition(" ==> ") for line in lines
             if line and not line.startswith("#")]
    assert all(arrow for _, arrow, _ in parts)
    return [(template, page) for template, _, page in parts]


def write_cases(folder: Path, templates: list[str]) -> None:
    """cases.html includes the one that the variable case_number picks."""
    for number, text in enumerate(templates):
        (folder / f"case{number}.html").write_bytes(text.encode())
    (folder / "cases.html").write_text("".join(
        f'{{% if case_number == {number} %}}{{% include "case{number}.html" %}}{{% endif %}}'
        for number in range(len(templates))))


def assert_pages(folder: Path, name: str, data: str, render_options: str, *options: str) -> None:
    """`data` and `render_options` are Erlang terms."""
    cases = read_cases(name)
    write_cases(folder, [template for template, _ in cases])
    (folder / "data.terms").write_text(f"{data}.\n{render_options}.\n", encoding="utf-8")
    run(QUOTEC, "dtl", "cases.html", "-o", "cases.erl", *options, cwd=folder)
    run("erl", "-noshell", "-eval", RENDER % (len(cases) - 1), cwd=folder)
    pages = (folder / "pages.txt").read_text(encoding="utf-8").split("\0")[:-1]
    differences = [f"{template!r}\n  expected {expected!r}\n  rendered {page!r}"
                   for (template, expected), page in zip(cases, pages, strict=True)
                   if page != expected]
    assert not differences, "\n".join(differences)
