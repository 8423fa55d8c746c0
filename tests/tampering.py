"""Ways to spoil a certificate, for the tests that it must then fail."""

import copy
import re

from exactvc.certificate import Certificate
from exactvc.checker import InputError, verify


def accepted(document):
    try:
        return verify(document).passed
    except InputError:
        return False


def leaves(value, path=()):
    """Yield the path and value of every number, flag and string."""
    if isinstance(value, dict | list):
        for key, entry in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(entry, (*path, key))
    else:
        yield path, value


def changed(document, path, value):
    """Return a copy with the entry at `path` replaced by `value`, or by `value(entry)` if callable."""
    document = copy.deepcopy(document.document() if hasattr(document, "document") else document)
    holder = document
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value(holder[path[-1]]) if callable(value) else value
    return document


def is_hex(value):
    return isinstance(value, str) and re.fullmatch("-?0x[0-9a-f]+", value) is not None


def rechecked(result, evidence=None, **fields):
    """Return the verdict on a result's certificate with these parameters, or this evidence, replaced."""
    old = result.certificate
    return Certificate(old.statement, {**old.parameters, **fields}, evidence or old.evidence).check()
