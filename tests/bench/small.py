"""Each command on a few lines of input, where start-up is most of the time."""

from bench.harness import Bench

INPUTS = {
    "names.txt": "Foo\nBar\nBaz\n",
    "small.ml": "let rec sum = function [] -> 0 | x :: xs -> x + sum xs\n",
    "small.erl": "-module(small).\n-export([sum/1]).\nsum(Xs) -> lists:sum(Xs).\n",
    "small.html": "<ul>{% for x in xs %}<li>{{ x|title }}</li>{% endfor %}</ul>\n",
}
CALLS = [
    "--version", "variant names.txt", "variant names.txt --lang erlang", "words names.txt",
    "print small.ml", "print small.erl", "forms small.erl", "tags small.ml -o -", "run small.ml",
    "expand small.erl", "dtl small.html",
]


def run(bench: Bench) -> None:
    for name, text in INPUTS.items():
        bench.write(name, text)
    for call in CALLS:
        bench.alone(f"quotec {call}", bench.measure([bench.quotec, *call.split()]))
