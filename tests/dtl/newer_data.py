"""What newer_cases.txt is rendered with."""

import datetime

NOW = datetime.datetime(2020, 3, 1, 12)
DATA = {
    "s": "a&b", "l": ["a", "<"], "q": {"a": 1, "b": "x y"},
    "tree": {"name": "a", "below": [{"name": "b", "below": [{"name": "c"}]}, {"name": "d"}]},
    "counts": [-1, 0, 1, 2, 3, 9, 11, 12, 21, 113, 122],
    "days": [NOW.date() + datetime.timedelta(days) for days in (-2, -1, 0, 1)],
    "times": [NOW + datetime.timedelta(seconds=seconds)
              for seconds in (0, -1, 30, -119, -300, 3600, -11000, -176400)],
}
FILES = {
    "parts.html": "{% partialdef card %}[{{ x }}{{ s }}{% partial mark %}]{% endpartialdef %}"
                  "{% partialdef mark %}!{% endpartialdef %}whole",
    "frame.html": "({% block main %}main{% endblock %})",
}
