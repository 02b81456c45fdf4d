"""Random macros, at random call sites, that all take their names from one small pool.

Each program is compared with the same program expanded here, where every binding gets a number of
its own and an argument is a closure over the scope in which it was written.
"""

import itertools
import random

import pytest

OCAML = {
    "names": ["x", "y", "max", "succ"],
    "tag": "expr",
    "forms": {
        "tick": "(tick ())",
        "mix": "((3 * {0} + {1}) mod 1009)",
        "let": "(let {n} = {0} in {1})",
        "fun": "((fun {n} -> {1}) {0})",
        "case": "(match ({0}, 1) with ({n}, _) -> {1})",
        "module": "(let module {n} = struct let it = {0} end in {1})",
        "exception": "(let exception {n} of int in try {1} with {n} n -> n + 1)",
        "open": "(let open struct let {n} = {0} end in {1})",
    },
    "uses": {"module": "{n}.it", "exception": "(raise ({n} 7))"},
    "helpers": """
        let bind e k = <:expr< let x = $e$ in $k <:expr< x >>$ >>
        let twice e = <:expr< $e$ + $e$ >>
        let by_tree x e body = <:expr< (fun $(x : Tree.t)$ -> $body$) $e$ >>
        let by_text x e body =
          match x with <:expr< $lid:x$ >> -> <:expr< (fun $lid:x$ -> $body$) $e$ >>""",
}
ERLANG = {
    "names": list("ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
    "tag": "erl.expr",
    "forms": {
        "tick": "tick()",
        "mix": "((3 * {0} + {1}) rem 1009)",
        "let": "begin {n} = {0}, {1} end",
        "fun": "(fun({n}) -> {1} end)({0})",
        "case": "case {{{0}, 1}} of {{{n}, _}} -> {n} + {1} end",
        "list": "hd([{1} || {n} <- [{0}]])",
    },
    "uses": {},
    "helpers": """
        let bind e k = <:erl.expr< begin A = $e$, $k <:erl.expr< A >>$ end >>
        let twice e = <:erl.expr< $e$ + $e$ >>
        let by_tree x e body = <:erl.expr< (fun($x$) -> $body$ end)($e$) >>
        let by_text x e body =
          match x with
          | <:erl.expr< $var:x$ >> -> <:erl.expr< (fun($var:x$) -> $body$ end)($e$) >>""",
}
CAPITALS = {"module": ["M", "List"], "exception": ["Stop", "Exit"]}


class Program:
    """A term is its text, and a function from a scope to the text with names kept apart."""

    def __init__(self, language, seed):
        self.language, self.random = language, random.Random(seed)
        self.numbers, self.macros, self.unused = itertools.count(), [], []

    def new_name(self, kind):
        if self.language is ERLANG:  # A second binding in one template would be a test.
            return self.unused.pop(0)
        return self.random.choice(CAPITALS.get(kind, self.language["names"]))

    def quoted(self, text):
        return f"<:{self.language['tag']}< {text} >>"

    def call(self, name, *arguments):
        if self.language is ERLANG:
            return f"m:{name}({', '.join(arguments)})"
        return f"[%{name} {', '.join(f'({argument})' for argument in arguments)}]"

    def leaf(self, scope):
        if not scope or self.random.random() < 0.15:
            text = self.random.choice([self.language["forms"]["tick"], "5"])
            return text, lambda _: text
        name = self.random.choice(sorted(scope))
        if scope[name] == "hole":
            return f"${name}$", lambda apart: apart[name]()
        use = self.language["uses"].get(scope[name], "{n}")
        return use.format(n=name), lambda apart: use.format(n=apart[name])

    def term(self, scope, depth, in_template):
        if depth == 0:
            return self.leaf(scope)
        kinds = [*self.language["forms"], "by_tree", "by_text", "standard"]
        kinds += ["call"] * (4 if self.macros else 0)
        kinds += ["bind", "twice", "helper" if self.macros else "bind"] if in_template else []
        kind = self.random.choice(kinds)
        if kind == "standard" and self.language is OCAML and in_template and "succ" not in scope:
            text, apart = self.term(scope, depth - 1, in_template)
            return f"(succ {text})", lambda names: f"(Stdlib.succ {apart(names)})"
        if kind in ("tick", "standard"):
            kind = "mix"
        # A caller's code may be spliced twice, and its own matches would then be tests.
        if self.language is ERLANG and not in_template and kind in ("let", "case"):
            kind = "fun"
        return self.compound(kind, scope, lambda inner: self.term(inner, depth - 1, in_template))

    def compound(self, kind, scope, part):
        forms, (first, first_apart) = self.language["forms"], part(scope)
        if kind == "twice":
            return (f"$twice {self.quoted(first)}$",
                    lambda names: f"({first_apart(names)} + {first_apart(names)})")
        if kind in ("mix", "call", "helper"):
            second, second_apart = part(scope)
            if kind == "mix":
                return (forms[kind].format(first, second),
                        lambda names: forms[kind].format(first_apart(names), second_apart(names)))
            index = self.random.randrange(len(self.macros))
            text = (self.call(f"m{index}", first, second) if kind == "call"
                    else f"$m{index} {self.quoted(first)} {self.quoted(second)}$")
            return text, lambda names: self.macros[index][1](
                {"a": lambda: first_apart(names), "b": lambda: second_apart(names)})
        name = f"k{next(self.numbers)}" if kind == "bind" else self.new_name(kind)
        body, body_apart = part({**scope, name: "hole" if kind == "bind" else kind})

        def apart(names):
            own = f"{name.capitalize() if self.language is ERLANG else name}_{next(self.numbers)}"
            inside = body_apart({**names, name: (lambda: own) if kind == "bind" else own})
            form = forms.get(kind, forms["let" if kind == "bind" else "fun"])
            return form.format(first_apart(names), inside, n=own)

        if kind == "bind":
            return f"$bind {self.quoted(first)} (fun {name} -> {self.quoted(body)})$", apart
        if kind in forms:
            return forms[kind].format(first, body, n=name), apart
        return self.call(kind, name, first, body), apart

    def small_term(self, scope, in_template, longest):
        holes = {name: lambda: "argument" for name in scope}
        while True:
            self.unused = list(self.language["names"])
            text, apart = self.term(scope, 3, in_template)
            if len(apart(holes)) < longest:
                return text, apart

    def generate(self):
        """Gives the script, the calls, and the calls as they are expanded here."""
        for _ in range(20):
            self.macros.append(self.small_term({"a": "hole", "b": "hole"}, True, 400))
        script = self.language["helpers"] + "".join(
            f"\nlet m{i} a b = {self.quoted(text)}" for i, (text, _) in enumerate(self.macros))
        calls = [self.small_term({}, False, 2000) for _ in range(80)]
        return script, [text for text, _ in calls], [apart({}) for _, apart in calls]


@pytest.mark.parametrize("seed", range(2))
def test_ocaml(run_ocaml, seed):
    script, calls, expanded = Program(OCAML, seed).generate()

    def main(terms):
        return "let clock = ref 0 let tick () = incr clock; !clock\n" + "".join(
            f'let () = Printf.printf "%d\\n" {term}\n' for term in terms)

    results = run_ocaml(script, main(calls)).split()
    assert results == run_ocaml("", main(expanded)).split() and len(set(results)) > 30


def test_erlang(write, expand_erlang, tool, erl):
    script, calls, expanded = Program(ERLANG, 1).generate()
    write("m.ml", script)

    def run(terms):
        forms = ("tick() -> put(clock, get(clock) + 1).\n"
                 "main() -> put(clock, 0), [f(N) || N <- lists:seq(0, 39)].\n"
                 + ";\n".join(f"f({i}) -> {term}" for i, term in enumerate(terms[:40])) + ".")
        tool("erlc", "-W0", write("out/main.erl", expand_erlang(forms).raw))
        return erl('io:format("~w", [main:main()])').out

    results = run(calls)
    assert results == run(expanded) and len(set(results.split(","))) > 15
