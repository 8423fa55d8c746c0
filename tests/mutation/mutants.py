"""Small changes to a syntax tree. Messages, annotations, progress and the sizes of limits are left alone."""

import ast
import copy
import re
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass

COSTS = ["within", "afford", "pay", "spend"]
CHECK = re.compile("|".join([*COSTS, "_?(require.*|check.*|refuse|fields|shows)"]))
# The names of variables and functions that hold only wording, or only the size or the cost of a job.
IDLE = re.compile(
    r"_?(sentence|message|scope|basis|cure|.*text|where|named|relative|reduced|report|_str__"
    r"|MAX_.*|.*cost|sparse|spent|work|[fk]_words)"
)
# How many leading arguments of these calls bear on a verdict.
ARGUMENTS = {"require": 1, "track": 1} | dict.fromkeys(
    [*COSTS, "lru_cache", "refuse", "Finding", "plural", "decimal", "quote", "print"], 0
)
SWAPS = {ast.Lt: ast.LtE, ast.Gt: ast.GtE, ast.Eq: ast.NotEq, ast.In: ast.NotIn, ast.Is: ast.IsNot}
SWAPS |= {ast.Add: ast.Sub, ast.And: ast.Or, "any": "all", "min": "max"}
SWAPS |= {new: old for old, new in SWAPS.items()}
CONTEXT = 24


def called(node):
    """The name of the function or method that an expression or a bare statement calls, or ''."""
    node = node.value if isinstance(node, ast.Expr) else node
    return getattr(node.func, "id", getattr(node.func, "attr", "")) if isinstance(node, ast.Call) else ""


def is_check(node):
    return isinstance(node, ast.Raise) or (isinstance(node, ast.Expr) and bool(CHECK.fullmatch(called(node))))


def heading(node):
    """The text of a statement without its body."""
    return ast.unparse(node).partition("\n")[0]


@dataclass
class Mutant:
    function: str
    unit: ast.AST  # the statement or lambda that a test must reach
    old: ast.AST
    new: ast.AST
    key: str = ""

    @contextmanager
    def applied(self):
        """Turn the old node into the new one, in place."""
        kind, fields = type(self.old), vars(self.old)
        self.old.__class__, self.old.__dict__ = type(self.new), vars(ast.copy_location(self.new, self.old))
        try:
            yield
        finally:
            self.old.__class__, self.old.__dict__ = kind, fields


def _like(node, **fields):
    twin = copy.copy(node)
    vars(twin).update(fields)
    return twin


def _code(template, node):
    return ast.parse(template.format(f"({ast.unparse(node)})"), mode="eval").body


def _without_an_end(items):
    return [(items, _code(f"[*{{}}][{part}]", items)) for part in ("1:", ":-1")]


def _changes(node, guarding):
    """Yield (old, new). What is dropped stays as dead code, so that closures keep their variables."""
    if isinstance(node, ast.Raise) or (isinstance(node, ast.Expr) and called(node)):
        yield node, ast.If(ast.Constant(False), [_like(node)], [])
    if isinstance(node, ast.If | ast.IfExp) and not only_refuses(node):
        yield node.test, _code("not {}", node.test)
    if isinstance(node, ast.For) and any(map(is_check, ast.walk(node))):
        yield from _without_an_end(node.iter)
    if called(node) in ("all", "any") and isinstance(node, ast.Call) and hasattr(node.args[0], "generators"):
        for loop in node.args[0].generators:
            yield from _without_an_end(loop.iter)
    if isinstance(node, ast.Compare):
        for i, op in enumerate(node.ops):
            weaker = (
                {ast.Eq: [ast.LtE, ast.GtE], ast.NotEq: [ast.Lt, ast.Gt]}.get(type(op)) if guarding else None
            )
            for kind in weaker or [SWAPS[type(op)]]:
                yield node, _like(node, ops=[*node.ops[:i], kind(), *node.ops[i + 1 :]])
    if isinstance(node, ast.BinOp | ast.AugAssign | ast.BoolOp) and type(node.op) in SWAPS:
        yield node, _like(node, op=SWAPS[type(node.op)]())
    if isinstance(node, ast.BoolOp):
        for part in [part for part in node.values if not isinstance(part, ast.Constant)]:
            yield part, _code("True or {}" if isinstance(node.op, ast.And) else "False and {}", part)
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        yield node, _like(node.operand)
    if isinstance(node, ast.Name) and node.id in SWAPS:
        yield node, _like(node, id=SWAPS[node.id])
    if isinstance(node, ast.Constant) and isinstance(node.value, int) and node.value <= 64:
        yield node, ast.Constant(not node.value if isinstance(node.value, bool) else node.value + 1)
    if isinstance(node, ast.Call) and called(node) == "range" and len(node.args) < 3:
        yield node.args[-1], _code("{} - 1", node.args[-1])
    if isinstance(node, ast.Call) and called(node) in ("integer", "integers") and len(node.args) > 1:
        yield node.args[0], _code("{} - 1", node.args[0])
        if "MAX" not in ast.unparse(node.args[1]) and not isinstance(node.args[1], ast.Constant):
            yield node.args[1], _code("{} + 1", node.args[1])
    if isinstance(node, ast.Call) and called(node) == "Finding":
        for part in node.args[2:3]:
            if getattr(part, "value", None) in ("instances", "steps"):
                yield part, ast.Constant("all")


def only_refuses(node):
    return isinstance(node, ast.If) and is_check(node.body[-1])


def _is_idle(target):
    return all(
        IDLE.fullmatch(name) for name in re.findall(r"[\w]+", ast.unparse(target).replace("self.", ""))
    )


def _children(node):
    """The parts of a node that can bear on a verdict."""
    if isinstance(node, ast.JoinedStr | ast.Raise) or IDLE.fullmatch(getattr(node, "name", None) or ""):
        return []
    if isinstance(node, ast.BinOp) and re.fullmatch(r"\d+ \*\* \d+", ast.unparse(node)):
        return []
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return node.body
    if isinstance(node, ast.AnnAssign | ast.Assign):
        target = node.target if isinstance(node, ast.AnnAssign) else node.targets[0]
        return [] if node.value is None or _is_idle(target) else [target, node.value]
    if isinstance(node, ast.AugAssign) and _is_idle(node.target):
        return []
    if isinstance(node, ast.Call) and called(node) in ARGUMENTS:
        return node.args[: ARGUMENTS[called(node)]]
    if isinstance(node, ast.Call) and called(node) == "zip":
        return node.args
    return [node.body] if isinstance(node, ast.Lambda) else ast.iter_child_nodes(node)


def _visit(node, function, statement, unit, guarding):
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        function = f"{function}.{node.name}".removeprefix("(module).")
    if isinstance(node, ast.stmt):
        statement, unit, guarding = node, node, called(node) == "require" or only_refuses(node)
    for old, new in _changes(node, guarding):
        yield Mutant(function, unit, old, new), statement
    for child in _children(node):
        if not (isinstance(node, ast.ClassDef) and not isinstance(child, ast.FunctionDef)):
            yield from _visit(
                child, function, statement, node if isinstance(node, ast.Lambda) else unit, guarding
            )


def _shared(a, b):
    """The length of the start that two texts share."""
    return next((i for i, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))


def _describe(mutant, statement):
    before = heading(statement)
    if isinstance(mutant.new, ast.If):
        return f"drop {before[: 3 * CONTEXT]}"
    with mutant.applied():
        after = heading(statement)
    start = _shared(before, after)
    end = _shared(before[start:][::-1], after[start:][::-1])
    old, new = before[start : len(before) - end], after[start : len(after) - end]
    left, right = before[max(0, start - CONTEXT) : start], before[len(before) - end :][:CONTEXT]
    return f"{left}«{old} → {new}»{right}".strip()


def mutants(tree):
    """List a module's mutants. A key names the function and the text that changes, never a path or a line."""
    found, seen = [], Counter()
    for mutant, statement in list(_visit(tree, "(module)", None, None, False)):
        key = f"{mutant.function}: {_describe(mutant, statement)}"
        seen[key] += 1
        mutant.key = key if seen[key] == 1 else f"{key} #{seen[key]}"
        found.append(mutant)
    return found
