"""Renders compiled templates beside hand-written Erlang and beside Django.

If the variable ERLYDTL names the ebin folder of ErlyDTL, a site is also compiled beside that.
"""

import os
import random
import shutil
import time
from operator import attrgetter
from pathlib import Path
from typing import Any

from django.template import Context

from bench.harness import Bench, Command, Cost
from dtl.compare import engine, term
from support import tools

TEMPLATES = Path(__file__).resolve().parent / "templates"
ROUNDS = 7

# Prints the best time of each module, in seconds. They take turns, so that noise hits all alike.
TIMER = """
Data = {data},
Round = fun(Module) ->
    garbage_collect(),
    {{Start, _}} = statistics(runtime),
    lists:foreach(fun(_) -> {{ok, _}} = Module:render(Data) end, lists:seq(1, {repeats})),
    {{End, _}} = statistics(runtime),
    (End - Start) / 1000 / {repeats}
end,
Modules = [{modules}],
Times = [{{Module, Round(Module)}} || _ <- lists:seq(1, {rounds}), Module <- Modules],
[io:format("~w~n", [lists:min(proplists:get_all_values(Module, Times))]) || Module <- Modules],
[file:write_file([atom_to_list(M), ".out"], element(2, M:render(Data))) || M <- Modules],
halt().
"""

BY_ERLYDTL = """
Options = [{doc_root, "parts"}, {out_dir, "theirs"}, no_load, force_recompile],
[{ok, _} = erlydtl:compile_file(File, "t" ++ filename:basename(File, ".html"), Options)
 || File <- filelib:wildcard("site/*")],
halt().
"""


def render_costs(bench: Bench, modules: list[str], data: str, repeats: int) -> list[Cost]:
    """Leaves each module's page in MODULE.out."""
    program = TIMER.format(data=data, modules=", ".join(modules), repeats=repeats, rounds=ROUNDS)
    idle_quietly = ["+S", "1", "+sbwt", "none", "+sbwtdcpu", "none", "+sbwtdio", "none"]
    result = tools.run("erl", *idle_quietly, "-noshell", "-eval", program, cwd=bench.work)
    return [Cost(float(line)) for line in result.out.split()]


def build(bench: Bench, name: str) -> None:
    tools.run(bench.quotec, "dtl", TEMPLATES / f"{name}.html", "-o", f"{name}.erl", cwd=bench.work)
    tools.run("erlc", f"{name}.erl", cwd=bench.work)


def expect_page(bench: Bench, module: str, expected: str) -> None:
    if (bench.work / f"{module}.out").read_text(encoding="utf-8") != expected:
        raise RuntimeError(f"{module} and its peer rendered different pages")


def shop(size: int) -> dict[str, object]:
    chance = random.Random(size)
    words = "steel kettle with a lid, café table for two & <new> wool blanket Nordic oak".split()

    def phrase(length: int) -> str:
        return " ".join(chance.choices(words, k=length))

    products = [{
        "id": 1000 + number, "name": phrase(3), "summary": phrase(20),
        "brand": {"name": phrase(1)} if number % 4 else None,
        "price": round(chance.uniform(1, 500), 2), "stock": chance.choice([0, 3, 8, 25, 120]),
        "discontinued": number % 7 == 0, "wrap": number % 2 == 0, "sizes": ["S", "M", "L"],
        "tags": [phrase(1).upper() for _ in range(number % 5)],
    } for number in range(size)]
    return {
        "site": {"name": "Corner shop", "version": 12, "year": 2024}, "section": "home",
        "nav": [{"slug": slug, "label": slug} for slug in ["home", "kitchen", "garden", "sale"]],
        "user": {"name": "Zoë", "admin": False, "unread": 3}, "query": "table & chairs",
        "products": products, "currency": "eur", "pages": list(range(1, 11)), "page": 2,
        "notice": "<em>Prices include tax.</em>",
    }


def django_cost(template: Any, data: dict[str, object], repeats: int) -> Cost:
    times = []
    for _ in range(ROUNDS):
        start = time.process_time()
        for _ in range(repeats):
            template.render(Context(data))
        times.append((time.process_time() - start) / repeats)
    return Cost(min(times))


def compare_with_django(bench: Bench, size: int) -> None:
    data = shop(size)
    bench.write("data.terms", f"{term(data)}.\n")
    stored = 'hd(element(2, file:consult("data.terms")))'
    template = engine(TEMPLATES).get_template("page.html")
    ours, theirs = [], []
    for _ in range(3):
        ours += render_costs(bench, ["page"], stored, 20000 // size)
        theirs.append(django_cost(template, data, max(500 // size, 1)))
    expect_page(bench, "page", template.render(Context(data)))
    seconds = attrgetter("seconds")
    bench.faster(f"Render page.html, {size:,} products", min(ours, key=seconds), "Django",
                 min(theirs, key=seconds), 20)


def compile_a_site(bench: Bench) -> None:
    """Our figures include the shared runtime. ErlyDTL's leave out its own."""
    shutil.copytree(TEMPLATES, bench.work / "parts")
    for folder in ("site", "ours", "theirs"):
        (bench.work / folder).mkdir()
    for number in range(50):
        shutil.copy(TEMPLATES / ("page.html", "table.html")[number % 2],
                    bench.work / f"site/{number}.html")

    def size(folder: str) -> int:
        return sum(beam.stat().st_size for beam in (bench.work / folder).glob("*.beam"))

    tools.run(bench.quotec, "dtl", "site", "-I", "parts", "--out-dir", "ours",
              "--runtime", "shared", cwd=bench.work)
    erlc: Command = ["erlc", "-o", "ours", *(bench.work / "ours").glob("*.erl")]
    peer = os.environ.get("ERLYDTL")
    if peer is None:
        bench.alone("erlc, 50 templates", bench.measure(erlc),
                    f"{size('ours') / 1024:.0f} KB of beams")
        return
    ours, theirs = bench.in_turns(erlc, ["erl", "-noshell", "-pa", peer, "-eval", BY_ERLYDTL])
    bench.within("erlc, 50 templates", ours, "ErlyDTL", theirs, 1)
    bench.no_larger("Beams, 50 templates", size("ours"), "ErlyDTL", size("theirs"))


def run(bench: Bench) -> None:
    build(bench, "table")
    bench.build_peer("table_by_hand")
    ours, by_hand = render_costs(bench, ["table", "table_by_hand"], "table_by_hand:data()", 150)
    expect_page(bench, "table", (bench.work / "table_by_hand.out").read_text(encoding="utf-8"))
    bench.faster("Render table.html, 1,000 rows", ours, "by hand", by_hand, 1.25)

    build(bench, "page")
    for size in (5, 50, 1000):
        compare_with_django(bench, size)
    bench.alone("Compile page.html", bench.measure([bench.quotec, "dtl", TEMPLATES / "page.html"]))
    compile_a_site(bench)
