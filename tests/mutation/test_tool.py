"""The mutation tool, on a module of one rule."""

from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

import pytest
from mutation.live import REACHED, Source

RULE = """
def rule(values):
    if any(value < 0 for value in values):
        raise ValueError(f"{1 + 1} is not mutated")
"""


@pytest.fixture
def source(tmp_path):
    (tmp_path / "rule.py").write_text(RULE)
    spec = spec_from_file_location("rule", tmp_path / "rule.py")
    spec.loader.exec_module(module := module_from_spec(spec))
    return Source(module, [module.rule])


def refuses(source, values):
    try:
        source.module.rule(values)
    except ValueError:
        return True
    return False


def test_each_mutant_changes_the_rule_in_memory_alone(source):
    lists = [[0], [-1, 1], [1, -1]]
    assert len({mutant.key for mutant in source.mutants}) == 6
    for mutant in source.mutants:
        source.mutate(mutant, {})
        assert [refuses(source, values) for values in lists] != [False, True, True], mutant.key
    source.install(source.tree)
    assert [refuses(source, values) for values in lists] == [False, True, True]
    assert Path(source.filename).read_text() == RULE


def test_a_check_is_seen_to_fire(source):
    source.watch()
    check = source.tree.body[0].body[0].body[0]
    assert not refuses(source, [0]) and source.probe(check, raised=True) not in REACHED
    assert refuses(source, [-1]) and source.probe(check, raised=True) in REACHED
