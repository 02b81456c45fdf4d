"""The generators that read lists of names."""

from bench.harness import Bench


def run(bench: Bench) -> None:
    for peer in ("variant_ppxlib", "variant_fmt", "variant_merl"):
        bench.build_peer(peer)
    ocaml = [bench.quotec, "variant"]
    erlang = [*ocaml, "--lang", "erlang"]

    job = "variant, 10^6 names, OCaml"
    million = bench.names(1_000_000)
    ours = bench.measure(ocaml, million)
    ppxlib = bench.measure(["./variant_ppxlib"], million)
    bench.faster(job, ours, "ppxlib", ppxlib, 15)
    bench.smaller(f"{job}: memory", ours, "ppxlib", ppxlib, 5)
    bench.within(job, ours, "plain fmt", bench.measure(["./variant_fmt"], million), 4)
    bench.alone("variant, 10^5 names, OCaml", bench.measure(ocaml, bench.names(100_000)))

    names = bench.names(10_000)
    merl = bench.measure(["erl", "-noshell", "-s", "variant_merl", "main"], names)
    bench.faster("variant, 10^4 names, Erlang", bench.measure(erlang, names), "merl", merl, 300)
    bench.alone("variant, 10^6 names, Erlang", bench.measure(erlang, million))

    for language in ("OCaml", "Erlang"):
        words = [bench.quotec, "words", million, "--lang", language.lower()]
        bench.alone(f"words, 10^6 words, {language}", bench.measure(words))
