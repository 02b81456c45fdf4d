"""Shows quote's trees as code. In gdb: source quote_printers.py"""

import re
from typing import Any

import gdb

HANDLE = re.compile(r"quote::(Ref|(Tree|List|Word|Optional)<.*>)")


class TreePrinter:
    def __init__(self, address: int) -> None:
        self.address = address

    def to_string(self) -> str:
        # A variable that is not yet constructed can crash the call, which gdb must then unwind.
        with gdb.with_parameter("unwindonsignal", True), gdb.with_parameter("language", "c"):
            text = gdb.parse_and_eval(
                f"((const char *(*)(const void *)) quote_show_tree)((void *) {self.address})")
        return f"<< {text.string(errors='replace')} >>"


def find_printer(value: Any) -> TreePrinter | None:
    name = value.type.strip_typedefs().unqualified().tag
    if name is None or not HANDLE.fullmatch(name) or value.address is None:
        return None
    connection = gdb.selected_inferior().connection
    if connection is None or connection.type == "core":
        return None
    return TreePrinter(int(value.address))


gdb.pretty_printers.append(find_printer)
