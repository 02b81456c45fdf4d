"""Django 6.0 judges the pages of newer_cases.txt. `./dev conformance` names this file to pytest."""

import datetime
from pathlib import Path
from typing import Any

from django.template import Context
from django.test import override_settings

from dtl.cases import read_cases
from dtl.compare import engine
from dtl.newer_data import DATA, FILES, NOW


class AnyMoment(type):
    def __instancecheck__(cls, value: object) -> bool:
        return isinstance(value, datetime.datetime)


class StoppedClock(datetime.datetime, metaclass=AnyMoment):
    @classmethod
    def now(cls, tz: Any = None) -> Any:
        return NOW


def test_the_pages_are_those_of_django(tmp_path: Path, monkeypatch: Any) -> None:
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    templates = engine(tmp_path)
    humanize = "django.contrib.humanize.templatetags.humanize"
    templates.template_libraries |= templates.get_template_libraries(
        {"static": "django.templatetags.static", "humanize": humanize})
    monkeypatch.setattr(f"{humanize}.datetime", StoppedClock)
    cases = read_cases("newer_cases.txt")
    with override_settings(STATIC_URL="/assets/"):
        pages = [(text, templates.from_string(text).render(Context(DATA))) for text, _ in cases]
    assert pages == cases
