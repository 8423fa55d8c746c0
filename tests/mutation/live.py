"""Change the code of a loaded module in memory. No file is ever written."""

import ast
import gc
import sys
from collections import Counter
from hashlib import sha256
from pathlib import Path
from types import CodeType, FunctionType

from .mutants import is_check, mutants

REACHED = set()


def digest(text):
    return sha256(text.encode()).hexdigest()[:8]


def _codes(tree, filename):
    """Compile a module, and name each function's code by its line, its name and its rank among these."""
    found, seen = {}, Counter()
    pending = [compile(ast.fix_missing_locations(tree), filename, "exec", dont_inherit=True)]
    for code in pending:
        seen[place := (code.co_firstlineno, code.co_name)] += 1
        found[(*place, seen[place])] = code
        pending += [constant for constant in code.co_consts if isinstance(constant, CodeType)]
    return found


class Source:
    """A loaded module, its mutants, and a way to put other code into its functions."""

    def __init__(self, module, functions=None):
        self.module, self.filename = module, module.__file__
        self.text = Path(self.filename).read_text(encoding="utf-8")
        self.stamp = digest(self.text)
        self.tree = ast.parse(self.text)
        self.mutants = mutants(self.tree)
        places = {code: place for place, code in _codes(self.tree, self.filename).items()}
        self.functions = [
            (function, places[function.__code__])
            for function in functions or all_functions()
            if function.__code__.co_filename == self.filename and function.__code__ in places
        ]

    def install(self, tree):
        codes = _codes(tree, self.filename)
        for function, place in self.functions:
            function.__code__ = codes.get(place, function.__code__)

    def probe(self, node, raised=False):
        return f"{self.stamp}:{node.lineno}:{node.col_offset}{'!' * raised}"

    def watch(self):
        """Make each statement and lambda note in REACHED that it ran, and each check that it fired."""
        vars(self.module)["_reached"] = REACHED.add
        self.install(_Probes(self).visit(ast.parse(self.text)))

    def mutate(self, mutant, registry):
        """Install a mutant for good. `registry` is a table that top-level statements fill only once."""
        with mutant.applied():
            self.install(self.tree)
            if mutant.unit in self.tree.body:
                self._run_again(mutant.unit, registry)

    def _run_again(self, statement, registry):
        names, entries = dict(vars(self.module)), dict(registry)
        registry.clear()
        exec(compile(ast.Module([statement], []), self.filename, "exec"), vars(self.module))
        if registry or not isinstance(statement, ast.Expr | ast.For | ast.If):
            registry.update(entries | registry)
        for name, old in names.items():
            if vars(self.module)[name] is not old:
                for module in list(sys.modules.values()):
                    if getattr(module, "__dict__", {}).get(name) is old:
                        setattr(module, name, vars(self.module)[name])

    def forget(self):
        """Empty the module's caches, which hold what other code computed."""
        for value in vars(self.module).values():
            if hasattr(value, "cache_clear"):
                value.cache_clear()


def all_functions():
    return [thing for thing in gc.get_objects() if type(thing) is FunctionType]


class _Probes(ast.NodeTransformer):
    def __init__(self, source):
        self.source = source

    def _note(self, node, raised=False):
        call = ast.Call(ast.Name("_reached", ast.Load()), [ast.Constant(self.source.probe(node, raised))], [])
        return ast.copy_location(call, node)

    def visit(self, node):
        self.generic_visit(node)
        if isinstance(node, ast.Lambda):
            node.body = ast.BoolOp(ast.Or(), [self._note(node), node.body])
        if not isinstance(node, ast.stmt) or node.col_offset == 0:
            return node
        if is_check(node):
            handler = ast.ExceptHandler(None, None, [ast.Expr(self._note(node, True)), ast.Raise()])
            return [ast.Expr(self._note(node)), ast.Try([node], [handler], [], [])]
        return [ast.Expr(self._note(node)), node]
