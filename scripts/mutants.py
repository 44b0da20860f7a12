"""The small faults that scripts/mutate can plant in a module. Most of them take something away."""

import ast
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

OPPOSITES = {
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.In: ast.NotIn,
    ast.NotIn: ast.In,
    ast.Is: ast.IsNot,
    ast.IsNot: ast.Is,
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
}
OTHER_FUNCTIONS = {"min": "max", "max": "min", "any": "all", "all": "any"}


class Fault(NamedTuple):
    about: str
    lines: range  # that a test must run, to meet it
    plant: Callable[[], object]  # changes the tree in place


def faults_in(tree: ast.AST, lines: range = range(0)) -> Iterator[Fault]:
    """Every fault for this tree, always in the same order."""
    for field, value in ast.iter_fields(tree):
        for node in value if isinstance(value, list) else [value]:
            if not isinstance(node, ast.AST) or _is_only_for_readers(node):
                continue
            if field in ("annotation", "returns"):  # of which only the calls have an effect
                for call in _outermost_calls(node):
                    yield from _faults_under(call, lines)
            elif isinstance(node, ast.stmt):
                if _can_be_left_out(node):
                    plant = partial(_replace, value, node, ast.Pass())
                    yield Fault(f"drop the statement {_shown(node)}", _own_lines(node), plant)
                yield from _faults_under(node, _own_lines(node))
            else:
                yield from _faults_under(node, lines)


def _faults_under(node: ast.AST, lines: range) -> Iterator[Fault]:
    for about, plant in (*_omissions(node), *_alterations(node)):
        yield Fault(about, lines, plant)
    yield from faults_in(node, lines)


def _is_only_for_readers(node: ast.AST) -> bool:
    if isinstance(node, ast.If):
        return ast.unparse(node.test) == "TYPE_CHECKING"
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _outermost_calls(node: ast.AST) -> Iterator[ast.Call]:
    if isinstance(node, ast.Call):
        yield node
    else:
        for child in ast.iter_child_nodes(node):
            yield from _outermost_calls(child)


def _own_lines(statement: ast.stmt) -> range:
    """The lines of a statement, without those of any block under it."""
    first = min(node.lineno for node in [statement, *getattr(statement, "decorator_list", [])])
    block = getattr(statement, "body", None)
    return range(first, block[0].lineno if block else statement.end_lineno + 1)


def _can_be_left_out(statement: ast.stmt) -> bool:
    """Whether the module could still run without it, as it could not without a new name."""
    if isinstance(statement, ast.Assign):
        [target, *_] = statement.targets
        used = {node.id for node in ast.walk(statement.value) if isinstance(node, ast.Name)}
        return not isinstance(target, ast.Name | ast.Tuple) or getattr(target, "id", "") in used
    if isinstance(statement, ast.If):
        return not statement.orelse
    return isinstance(statement, ast.Expr | ast.AugAssign | ast.Continue | ast.Break)


def _omissions(node: ast.AST) -> Iterator[tuple[str, Callable[[], object]]]:
    if isinstance(node, ast.BoolOp):
        is_and = isinstance(node.op, ast.And)
        for clause in node.values:
            yield f"drop the clause {_shown(clause)}", partial(_drop_clause, node, clause, is_and)
    elif isinstance(node, ast.comprehension):
        for test in node.ifs:
            yield f"drop the filter {_shown(test)}", partial(node.ifs.remove, test)
    elif isinstance(node, ast.Call):
        for keyword in node.keywords:
            yield f"drop the argument {_shown(keyword)}", partial(node.keywords.remove, keyword)
    elif isinstance(node, ast.Dict):
        for place, value in enumerate(node.values):
            yield f"drop the field {_shown(value)}", partial(_drop_field, node, place)
    elif isinstance(node, ast.List | ast.Set) and len(node.elts) > 1:
        for item in node.elts:
            yield f"drop the item {_shown(item)}", partial(node.elts.remove, item)


def _alterations(node: ast.AST) -> Iterator[tuple[str, Callable[[], object]]]:
    def setting(about: str, field: str, value: object) -> tuple[str, Callable[[], object]]:
        return f"{about} {_shown(node)}", partial(setattr, node, field, value)

    match node:
        case ast.Compare(ops=[first, *others]):
            yield setting("change the comparison", "ops", [OPPOSITES[type(first)](), *others])
        case ast.BinOp(op=ast.Add() | ast.Sub()):
            yield setting("change the sign in", "op", OPPOSITES[type(node.op)]())
        case ast.IfExp():
            yield setting("never take the first value of", "test", ast.Constant(False))
        case ast.Constant(value=bool()):
            yield setting("reverse", "value", not node.value)
        case ast.Constant(value=int()):
            yield setting("add 1 to", "value", node.value + 1)
        case ast.Name() if node.id in OTHER_FUNCTIONS:
            yield setting("reverse", "id", OTHER_FUNCTIONS[node.id])


def _replace(nodes: list[ast.AST], old: ast.AST, new: ast.AST) -> None:
    nodes[nodes.index(old)] = new


def _drop_clause(node: ast.BoolOp, clause: ast.expr, is_and: bool) -> None:
    node.values.remove(clause)
    node.values.insert(0, ast.Constant(is_and))  # which leaves the others to decide


def _drop_field(node: ast.Dict, place: int) -> None:
    del node.keys[place], node.values[place]


def _shown(node: ast.AST) -> str:
    return f"`{ast.unparse(node).splitlines()[0][:70]}`"
