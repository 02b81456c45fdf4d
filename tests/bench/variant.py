"""The generators that read lists of names."""

from bench.harness import Bench


def run(bench: Bench) -> None:
    for peer in ("variant_ppxlib", "variant_fmt", "variant_merl"):
        bench.build_peer(peer)
    ocaml = [bench.quotec, "variant"]
    erlang = [*ocaml, "--lang", "erlang"]

    job = "variant, 10^6 names, OCaml"
    million = bench.names(1_000_000)
    ours, ppxlib, tables, fmt = bench.in_turns(
        ocaml, ["./variant_ppxlib"], ["./variant_ppxlib", "tables"], ["./variant_fmt"],
        stdin=million)
    for peer, theirs in (("ppxlib, as matches", ppxlib), ("ppxlib, as tables", tables)):
        bench.faster(job, ours, peer, theirs, 15)
        bench.smaller(f"{job}: memory", ours, peer, theirs, 5)
    bench.within(job, ours, "plain fmt", fmt, 4)
    # The most that become matches, and about the most that OCaml 4.13 compiles.
    for count, form in ((5_000, "matches"), (50_000, "tables")):
        ours, theirs = bench.in_turns(ocaml, ["./variant_ppxlib", form], stdin=bench.names(count))
        bench.faster(f"variant, {count:,} names, OCaml", ours, f"ppxlib, as {form}", theirs, 15)

    ours, merl = bench.in_turns(erlang, ["erl", "-noshell", "-s", "variant_merl", "main"],
                                stdin=bench.names(10_000))
    bench.faster("variant, 10^4 names, Erlang", ours, "merl", merl, 300)
    bench.alone("variant, 10^6 names, Erlang", bench.measure(erlang, million))

    for language in ("OCaml", "Erlang"):
        words = [bench.quotec, "words", million, "--lang", language.lower()]
        bench.alone(f"words, 10^6 words, {language}", bench.measure(words))
