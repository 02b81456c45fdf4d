"""Random declarations of types, with values of them, for the derivers' tests and benchmarks."""

import random
from collections.abc import Callable
from dataclasses import dataclass

ATOMS = {
    "int": ["0", "(-1)", "42", "max_int"],
    "string": ['""', r'"a\"b\n"', '"a text that is long enough to need a line of its own"'],
    "float": ["0.", "(-1.5)", "1e100"],
    "bool": ["true", "false"],
    "char": ["'a'", r"'\n'"],
    "unit": ["()"],
    "bytes": ['(Bytes.of_string "b")', "Bytes.empty"],
    "int32": ["1l", "(-2l)"],
    "Int64.t": ["1L", "Int64.min_int"],
    "nativeint": ["3n", "(-3n)"],
}


@dataclass
class Type:
    text: str
    # Takes how deep the value may still go, and what makes a value of the parameter 'a.
    value: Callable[[int, Callable[[], str]], str]


class RandomTypes:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.declared: list[tuple[str, bool, Type]] = []

    def atom(self) -> Type:
        name = self.random.choice(list(ATOMS))
        return Type(name, lambda _depth, _a: self.random.choice(ATOMS[name]))

    def tuple_of(self, parts: list[Type]) -> Type:
        return Type(" * ".join(part.text for part in parts),
                    lambda depth, a: f"({', '.join(part.value(depth, a) for part in parts)})")

    def container(self, element: Type, kind: str) -> Type:
        def value(depth: int, a: Callable[[], str]) -> str:
            count = self.random.randrange(4) if depth > 0 else 0
            values = [element.value(depth - 1, a) for _ in range(count)]
            if kind == "option":
                return f"(Some {values[0]})" if values else "None"
            return ("[{}]" if kind == "list" else "[|{}|]").format("; ".join(values))
        return Type(f"{element.text} {kind}", value)

    def use_of(self, index: int, argument: Type) -> Type:
        name, has_parameter, _ = self.declared[index]
        return Type(f"{argument.text} {name}" if has_parameter else name,
                    lambda depth, a: self.declared[index][2].value(
                        depth, lambda: argument.value(depth - 1, a)))

    def type(self, size: int, has_parameter: bool, complete: int) -> Type:
        """Only the first `complete` declarations may be used outside a container."""
        def part(usable: int = complete) -> Type:
            return self.type(size - 1, has_parameter, usable)

        kind = self.random.choice(["atom", "atom", "variable", "named"] + (
            ["list", "option", "array", "ref", "tuple", "tags", "named"] if size > 0 else []))
        if kind == "variable" and has_parameter:
            return Type("'a", lambda _depth, a: a())
        if kind == "named" and complete > 0:
            index = self.random.randrange(max(0, complete - 4), complete)
            return self.use_of(index, part() if size > 0 else self.atom())
        if kind in ("list", "option", "array"):
            return self.container(part(len(self.declared) if complete >= 0 else complete), kind)
        if kind == "ref":
            inner = part()
            return Type(f"{inner.text} ref", lambda depth, a: f"(ref {inner.value(depth, a)})")
        if kind == "tuple":
            both = self.tuple_of([part(), part()])
            return Type(f"({both.text})", both.value)
        if kind == "tags":
            rows = self.cases([self.case(f"`T{i}", [part() for _ in range(i)]) for i in (2, 0, 1)])
            return Type(f"[ {rows.text} ]", rows.value)
        return self.atom()

    def case(self, name: str, parts: list[Type]) -> Type:
        attribute = self.random.choice(["", "", f' [@name "{name.lower()}"]'])
        if not parts:
            return Type(name + attribute, lambda _depth, _a: name)
        whole = self.tuple_of(parts)
        return Type(f"{name} of {whole.text}{attribute}",
                    lambda depth, a: f"({name} {whole.value(depth, a)})")

    def cases(self, cases: list[Type]) -> Type:
        return Type(" | ".join(case.text for case in cases),
                    lambda depth, a: self.random.choice(cases).value(depth, a))

    def record(self, prefix: str, parts: list[Type]) -> Type:
        def field(i: int, part: Type) -> str:
            own = ["", "", f' [@key "K{i}"]', " [@opaque]"]
            if part.text in ATOMS:
                own += [f" [@default {ATOMS[part.text][0]}]", " [@equal fun _ _ -> true]",
                        " [@compare fun a b -> Stdlib.compare b a]",
                        ' [@printer fun out _ -> fprintf out "?"]']
            return f"{prefix}_{i} : {part.text}{self.random.choice(own)}"
        return Type(f"{{ {'; '.join(field(i, part) for i, part in enumerate(parts))} }}",
                    lambda depth, a: "{ " + "; ".join(f"{prefix}_{i} = {part.value(depth, a)}"
                                                      for i, part in enumerate(parts)) + " }")

    def body(self, name: str, has_parameter: bool, complete: int) -> Type:
        def parts(least: int) -> list[Type]:
            count = self.random.randint(least, 3)
            return [self.type(2, has_parameter, complete) for _ in range(count)]

        def constructor(label: str) -> Type:
            inline = self.random.random() < 0.2
            return self.case(label, [self.record(label.lower(), parts(1))] if inline else parts(0))

        kind = self.random.random()
        if kind < 0.1:  # An abbreviation cannot be recursive.
            return self.type(2, has_parameter, -1)
        if kind < 0.45:
            return self.record(name, parts(1))
        count = self.random.randint(1, 4)
        return self.cases([constructor(f"{name.upper()}_{i}") for i in range(count)])

    def group(self, size: int) -> str:
        """Declares types that may use each other, with any arguments."""
        first = len(self.declared)
        for index in range(first, first + size):
            self.declared.append((f"t{index}", self.random.random() < 0.3, self.atom()))
        texts = []
        for index in range(first, first + size):
            name, has_parameter, _ = self.declared[index]
            body = self.body(name, has_parameter, index)
            self.declared[index] = (name, has_parameter, body)
            texts.append(("'a " if has_parameter else "") + f"{name} = {body.text}")
        return "type " + "\nand ".join(texts) + "\n[@@deriving show, eq, ord, yojson]\n"

    def values(self, index: int, count: int) -> list[str]:
        """With int for the parameter."""
        use = self.use_of(index, Type("int", lambda _depth, _a: self.random.choice(ATOMS["int"])))
        return [use.value(3, str) for _ in range(count)]
