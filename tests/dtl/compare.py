"""Renders the same templates with quotec on Erlang and with Django, and compares the pages."""

import datetime
import os
import re
import time
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import django
from django.conf import settings
from django.template import Context, Engine
from django.utils.safestring import SafeString

from dtl.cases import write_cases
from support.tools import QUOTEC, run

Data = Mapping[str, object]
# A template, and the data to render it with in turn.
Case = tuple[str, Sequence[Data]]
FAILED = "(failed)"
IS_NEWER = django.VERSION[:2] != (3, 2)
# Where Django has parted from 3.2 since, quotec keeps to 3.2.
DROPPED = re.compile(r"\|length_is\b|\{% if(not)?equal ")
CHANGED = re.compile(r"\|(center|date|floatformat|join|random|striptags|truncate|urlize|wordwrap)"
                     r"|\{% filter (length|wordcount) ")

RENDER = """
{ok, [Groups, Jobs]} = file:consult("jobs.terms"),
{ok, cases, Beam} = compile:file(cases, [binary, report, warnings_as_errors]),
{module, cases} = code:load_binary(cases, "cases.erl", Beam),
Pages = [
    case cases:render(Data#{case_number => Number}) of
        {ok, Page} -> [binary:encode_hex(iolist_to_binary(Page)), $\\n];
        {error, _} -> "-\\n"
    end
 || {Number, Group} <- Jobs, Data <- lists:nth(Group + 1, Groups)
],
ok = file:write_file("pages.txt", Pages),
halt().
"""


def engine(folder: Path) -> Any:
    if not settings.configured:
        os.environ["TZ"] = "UTC"
        time.tzset()
        settings.configure(USE_L10N=False, USE_I18N=False, TIME_ZONE="UTC")
        django.setup()
    return Engine(dirs=[str(folder)], libraries={"i18n": "django.templatetags.i18n"})


def term(value: object) -> str:
    """The Erlang term that stands for a Python value."""
    match value:
        case None:
            return "null"
        case bool():
            return str(value).lower()
        case float():
            return f"{value:.17e}"
        case str() if isinstance(value, SafeString):
            return "{safe," + term(value[:] + "") + "}"
        case str():
            return "<<" + ",".join(map(str, value.encode())) + ">>"
        case list():
            return "[" + ",".join(map(term, value)) + "]"
        case tuple():
            return "{" + ",".join(map(term, value)) + "}"
        case dict():
            return "#{" + ",".join(f"{term(k)}=>{term(v)}" for k, v in value.items()) + "}"
        case datetime.datetime():
            return term((value.date(), value.time()))
        case datetime.date():
            return term((value.year, value.month, value.day))
        case datetime.time():
            return term((value.hour, value.minute, value.second + value.microsecond / 1e6
                         if value.microsecond else value.second))
    return str(value)


def django_pages(folder: Path, cases: Sequence[Case]) -> list[str]:
    pages = []
    templates = engine(folder)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for number, (_, datasets) in enumerate(cases):
            template = templates.get_template(f"case{number}.html")
            for data in datasets:
                try:
                    pages.append(template.render(Context(dict(data))))
                except Exception:
                    pages.append(FAILED)
    return pages


def our_pages(folder: Path, cases: Sequence[Case], options: Sequence[str]) -> list[str]:
    """One module includes every case, so that erlc compiles the helpers once."""
    run(QUOTEC, "dtl", "cases.html", "-o", "cases.erl", *options, cwd=folder)

    groups = {id(datasets): [dict(data) for data in datasets] for _, datasets in cases}
    jobs = list(enumerate(list(groups).index(id(datasets)) for _, datasets in cases))
    (folder / "jobs.terms").write_text(f"{term(list(groups.values()))}.\n{term(jobs)}.\n")
    run("erl", "-noshell", "-eval", RENDER, cwd=folder)
    lines = (folder / "pages.txt").read_text().splitlines()
    return [FAILED if line == "-" else bytes.fromhex(line).decode() for line in lines]


def assert_same_as_django(folder: Path, cases: Sequence[Case], *options: str,
                          outdated: int = 0) -> None:
    """Where Django raises an exception, render must give an error.

    `outdated` is the number of templates that Django 6.0 cannot judge, as it differs from 3.2.
    """
    skipped = {text for text, _ in cases if IS_NEWER and DROPPED.search(text)}
    cases = [case for case in cases if case[0] not in skipped]
    write_cases(folder, [text for text, _ in cases])
    inputs = [(text, data) for text, datasets in cases for data in datasets]
    expected = django_pages(folder, cases)
    assert expected.count(FAILED) < len(expected) / 4, "too few of these cases give a page"
    pages = zip(inputs, expected, our_pages(folder, cases, options), strict=True)
    differences = []
    for (text, data), theirs, ours in pages:
        if theirs != ours and IS_NEWER and CHANGED.search(text):
            skipped.add(text)
        elif theirs != ours:
            differences.append(f"{text} with {data!r:.200}\n  Django {theirs!r}\n  quotec {ours!r}")
    assert not differences, f"{len(differences)} differ:\n" + "\n".join(differences[:20])
    assert len(skipped) == (outdated if IS_NEWER else 0), sorted(skipped)
