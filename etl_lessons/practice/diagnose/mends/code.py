"""An answer's source, with the means to find places in it and to change them."""

import ast
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from typing import Any

from etl_lessons.practice.diagnose.cause import Cause, quoted

Edit = tuple[int, int, str]  # from which byte, up to which byte, and the new text
Loop = ast.For | ast.While


@dataclass(frozen=True)
class Mend:
    """A suspected slip, and the change that takes it out."""

    cause: Cause
    edits: Sequence[Edit]
    is_sure: bool = False  # it is a slip in any program, so it need only make a difference


class Code:
    def __init__(self, source: str, outside_data: frozenset[str] = frozenset()) -> None:
        self.source, self.data, self.tree = source, source.encode(), ast.parse(source)
        self.outside_data = outside_data  # global names that hold no function and no module
        self.starts = [0, 0, *accumulate(map(len, self.data.splitlines(keepends=True)))]
        self.parents = {c: node for node in ast.walk(self.tree) for c in ast.iter_child_nodes(node)}
        self.walk = cache(lambda node: list(ast.walk(node)))  # every rule asks for the same ones
        defined = {node.name: node for node in self.tree.body if isinstance(node, ast.FunctionDef)}
        self.functions = list(defined.values())  # of two with one name, Python keeps the later

    def each(self, kind: Any, within: ast.AST | None = None) -> list[Any]:
        nodes = self.walk(within) if within else self.parents
        return [node for node in nodes if isinstance(node, kind)]

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        """Go outwards from a node, as far as its function."""
        while node in self.parents and not isinstance(node, ast.FunctionDef):
            yield (node := self.parents[node])

    def loops_around(self, node: ast.AST) -> list[Loop]:
        return [outer for outer in self.around(node) if isinstance(outer, Loop)]

    def statement_of(self, node: ast.AST) -> ast.stmt:
        return next(one for one in [node, *self.around(node)] if isinstance(one, ast.stmt))

    def block_of(self, statement: ast.AST) -> list[ast.stmt]:
        """Give the statements among which this one stands."""
        blocks = (value for _, value in ast.iter_fields(self.parents[statement]))
        return next(block for block in blocks if isinstance(block, list) and statement in block)

    def names(self, within: ast.AST, context: type[ast.expr_context]) -> list[ast.Name]:
        found: list[ast.Name] = self.each(ast.Name, within)
        return [name for name in found if isinstance(name.ctx, context)]

    def variables(self, function: ast.FunctionDef) -> list[str]:
        """List a function's parameters and the names that it sets."""
        parameters = [node.arg for node in self.each(ast.arg, function)]
        return list(dict.fromkeys(parameters + [n.id for n in self.names(function, ast.Store)]))

    def span(self, node: Any) -> tuple[int, int]:
        start = self.starts[node.lineno] + node.col_offset
        return start, self.starts[node.end_lineno] + node.end_col_offset

    def text(self, node: ast.AST) -> str:
        return self.data[slice(*self.span(node))].decode(errors="replace")

    def quote(self, node: ast.AST) -> str:
        """Quote an expression, or the first line of a statement that has a block."""
        text = self.text(node)
        has_block = isinstance(node, ast.stmt | ast.ExceptHandler) and hasattr(node, "body")
        return quoted(text.partition("\n")[0] if has_block else text)

    def replace(self, node: ast.AST, text: str) -> Edit:
        return *self.span(node), text

    def with_option(self, call: ast.Call, option: str) -> Edit:
        start = self.text(call)[:-1].rstrip().rstrip(",")
        return self.replace(call, f"{start}{'' if start.endswith('(') else ', '}{option})")

    def before(self, statement: ast.stmt, text: str) -> Edit:
        start, margin = self.span(statement)[0], self.margin(statement)
        return start, start, f"{textwrap.indent(text, margin).lstrip()}\n{margin}"

    def after(self, statement: ast.stmt, text: str) -> Edit:
        end = self.span(statement)[1]
        return end, end, f"\n{textwrap.indent(text, self.margin(statement))}"

    def margin(self, statement: ast.stmt) -> str:
        return self.data[self.starts[statement.lineno] : self.span(statement)[0]].decode()

    def moved_after(self, statements: Sequence[ast.stmt], place: ast.stmt) -> list[Edit]:
        text = "\n".join(map(ast.unparse, statements))
        return [*(self.replace(one, "pass") for one in statements), self.after(place, text)]

    def edited(self, edits: Sequence[Edit]) -> str:
        data = self.data
        for start, end, text in sorted(edits, reverse=True):
            data = data[:start] + text.encode() + data[end:]
        return data.decode(errors="replace")


def called(node: ast.AST) -> str:
    """Give the name of the function or the method that a node calls, if it is a call."""
    function = node.func if isinstance(node, ast.Call) else None
    return str(getattr(function, "attr", None) or getattr(function, "id", ""))
