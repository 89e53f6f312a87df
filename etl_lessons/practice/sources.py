"""Starters and solutions as source text: cut out of their files, and run like a student's cell."""

import ast
import linecache
import warnings
from collections.abc import Iterable
from functools import lru_cache
from types import CodeType
from typing import Any

Namespace = dict[str, Any]
MARKERS = {"exercise", "also_right", "mistake"}


def names_bound(statement: ast.stmt) -> set[str]:
    """The names that one top-level statement defines."""
    match statement:
        case ast.FunctionDef() | ast.ClassDef():
            return {statement.name}
        case ast.Import() | ast.ImportFrom():
            return {(alias.asname or alias.name).partition(".")[0] for alias in statement.names}
        case ast.Assign() | ast.AnnAssign():
            names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
            return {name.id for name in names if isinstance(name.ctx, ast.Store)}
    return set()


def names_used(statement: ast.stmt) -> set[str]:
    """The names that a statement takes from around it."""
    nodes = list(ast.walk(statement))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    own = {node.arg for node in nodes if isinstance(node, ast.arg)}
    own |= {name.id for name in names if isinstance(name.ctx, ast.Store)}
    return {name.id for name in names} - own - MARKERS


def text_of(statement: ast.stmt, lines: list[str]) -> str:
    """A statement as its author wrote it, without the decorators that only mark it."""
    decorators = getattr(statement, "decorator_list", [])
    kept = [node for node in decorators if marker_of(node) is None]
    start = kept[0].lineno if kept else statement.lineno
    return "\n".join(lines[start - 1 : statement.end_lineno])


def marker_of(node: ast.expr) -> str | None:
    while isinstance(node, ast.Call | ast.Attribute):
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) and node.id in MARKERS else None


def cut_out(names: Iterable[str], statements: list[ast.stmt], lines: list[str]) -> str:
    """The definitions of `names`, with the imports, constants and functions that they use."""
    bound = {statement: names_bound(statement) for statement in statements}
    wanted = set(names)
    needed: set[ast.stmt] = set()
    while more := {s for s in statements if bound[s] & wanted} - needed:
        needed |= more
        wanted = wanted.union(*map(names_used, more))
    text, end = "", 0
    for statement in (s for s in statements if s in needed):
        source = text_of(statement, lines)
        apart = source.startswith(("def ", "class ", "@"))
        text = text.rstrip("\n") + "\n" * (
            3 if apart or end < 0 else min(2, statement.lineno - end)
        )
        text += source
        end = -1 if apart else statement.end_lineno or 0
    return text.strip()


def run_source(source: str, namespace: Namespace | None = None) -> Namespace:
    """Run `source` as a cell, such that a traceback can quote its lines."""
    namespace = {"__name__": "__main__"} if namespace is None else namespace
    filename = f"<answer {hash(source)}>"
    linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
    with warnings.catch_warnings(action="ignore"):  # a library's, which no reader could act on
        for code in compiled(source, filename):
            exec(code, namespace)
    return namespace


@lru_cache(maxsize=256)
def compiled(source: str, filename: str) -> list[CodeType]:
    """A statement at a time, as a kernel does it: an import changes how its neighbours compile."""
    statements = ast.parse(source, filename).body
    return [compile(ast.Module([statement], []), filename, "exec") for statement in statements]
