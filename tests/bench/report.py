"""The figures, as the Markdown tables of docs/benchmarks.md."""

from dataclasses import dataclass, field


@dataclass
class Table:
    title: str
    columns: list[str]
    rows: list[list[str]] = field(default_factory=list)

    def add(self, *cells: str) -> None:
        self.rows.append(list(cells))

    def markdown(self) -> str:
        head, *rows = (f"| {' | '.join(cells)} |" for cells in [self.columns, *self.rows])
        return "\n".join([f"## {self.title}", "", head, "|---" * len(self.columns) + "|", *rows])


class Report:
    def __init__(self) -> None:
        self.peers = Table("Against peers", ["Job", "quote", "Peer", "Ratio", "Target"])
        self.growth = Table("At ten times the input", ["Job", "Time", "Growth", "Target"])
        self.others = Table("Other jobs", ["Job", "Time", "Memory"])
        self.missed = 0

    def verdict(self, target: str, is_met: bool) -> str:
        self.missed += not is_met
        return target if is_met else f"{target}, **missed**"

    def markdown(self) -> str:
        tables = [each.markdown() for each in (self.peers, self.growth, self.others) if each.rows]
        return "\n\n".join([*tables, f"Targets missed: {self.missed}"])
