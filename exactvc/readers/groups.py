"""A group, however the user gives it: a name, a file, a table in memory or a SymPy permutation group."""

from typing import Any

from exactvc.checker.descriptions import MAX_ORDER
from exactvc.checker.errors import InputError
from exactvc.groups.named import FiniteGroup, InfiniteGroup
from exactvc.groups.spelling import SPELLINGS, spelled


def any_group(source: Any, max_order: int = MAX_ORDER) -> FiniteGroup | InfiniteGroup:
    if isinstance(source, FiniteGroup | InfiniteGroup):
        return source
    if isinstance(source, str) and (group := spelled(source, max_order)):
        return group
    raise InputError(f"{source} is neither a file nor a name such as {SPELLINGS}")


def finite_group(source: Any, max_order: int = MAX_ORDER) -> FiniteGroup:
    group = any_group(source, max_order)
    if isinstance(group, InfiniteGroup):
        raise InputError(f"{group} is infinite, and this needs a finite group")
    return group
