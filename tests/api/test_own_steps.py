"""The user's own ε_i, maps and orders."""

import json

import pytest
import sympy

import exactvc
from exactvc.readers.steps import read_matching, read_orders

F24 = {(1, 2): (2,), (1, 3): (1,), (1, 4): (4,), (2, 3): (3,), (2, 4): (4,), (3, 4): (4,)}


def answers(result):
    return result.own_step.step_holds, result.own_step.lemma_holds, result.own_step.shatters


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        ({"eps": exactvc.construction(4).eps}, (True, True, True)),
        ({"eps": 9}, (False, True, True)),
        ({"eps": [3, 3, 3, 3]}, (False, False, True)),
        ({"eps": ["11/10"]}, (False, False, False)),
        ({"matching": F24}, (True, True, True)),
        ({"matching": {**F24, (1, 3): (3,)}}, (False, False, True)),
        ({"orders": exactvc.complete_orders(4)[::-1]}, (True, True, True)),
        ({"orders": [*exactvc.complete_orders(4), (4, 3, 2, 1)]}, (True, False, True)),
        ({"orders": ["1234"]}, (False, False, False)),
    ],
)
def test_three_answers_apart(step, expected):
    result = exactvc.shatter(4, **step)
    assert answers(result) == expected
    assert (result.passed, result.exit_code) == (expected[2], 1 - expected[2])
    assert exactvc.check(result).passed and (result.certificate.statement == "shattered") == expected[2]


def test_a_constant_nine_breaks_one_step_and_no_claim(run, tmp_path):
    (tmp_path / "eps.csv").write_text("my steps\n\n9;9;9;9\n")
    done = run("prove", "--eps", "eps.csv", "--json")
    found = json.loads(done.out)
    assert done.code == 0 and "(27) fails" in found["own_step"]["step"]
    lemma = next(claim for claim in found["claims"] if claim["id"] == "vc-3.15")
    assert (lemma["verdict"], lemma["strength"]) == ("pass", "instances")
    assert lemma["scope"] == "m = 4, B = 1, C = 2, with the given ε_i and not the paper's"


def test_a_constant_three_fails_the_lemma_and_what_uses_it():
    result = exactvc.prove("3.19", eps=[3] * 4)
    assert answers(result) == (False, False, True) and result.exit_code == 1
    assert {claim.verdict for claim in result.claims} == {"fail"}


def test_a_map_that_leaves_its_set_builds_nothing(run, tmp_path):
    (tmp_path / "f.txt").write_text("12→3, 13→1, 23→2")
    result = exactvc.prove("3.13", matching=tmp_path / "f.txt")
    assert answers(result) == (False, None, None) and result.exit_code == 1
    assert run("shatter", "-m", 3, "--matching", "f.txt").code == 1


def test_a_step_with_no_solution_is_no_answer_on_the_lemma():
    assert answers(exactvc.prove("3.15", eps=[1, 1])) == (False, None, None)


def test_an_expression_is_tried_for_all_parameters():
    i, p, B, C = sympy.symbols("i p B C")
    proved = exactvc.prove("3.15", eps=5 * C / B + 2 * (p - i), up_to=3)
    assert answers(proved) == (True, True, True) and proved.own_step.for_all_parameters and proved.passed
    unknown = exactvc.prove("3.15", eps=9 + p - i, up_to=3)
    assert unknown.own_step.for_all_parameters is None and unknown.exit_code == 3
    assert (unknown["3.15"].verdict, unknown["3.15"].strength) == ("pass", "instances")


@pytest.mark.parametrize(
    "text",
    [
        "12 -> 2\n13 -> 1\n23 -> 3\n",
        "\ufeffF for m = 3\r\n\r\nset,image\r\n12,2\r\n13,1\r\n23,3\r\n",
        "F({1,2}) = {2}\nF({3,1}) = {1}\nF({2,3}) = {3}  # the last",
        "1;2;2\n1;3;1\n2;3;3\n;;\n",
        "12→2, 13→1, 23→3",
        "set,image,note\n12,2,as in case 1\n13,1,\n23,3,special",
        '{"12": "2", "13": "1",\n "23": "3"}',
        '{"1,2": [2], "1,3": [1], "2,3": [3]}',
        "[[[1, 2], [2]], [[1, 3], [1]], [[2, 3], [3]]]",
    ],
)
def test_a_map_as_people_write_it(tmp_path, text):
    (tmp_path / "f").write_bytes(text.encode())
    assert read_matching(tmp_path / "f", None) == (exactvc.matching(2, 3).pairs, 3)


def test_members_past_nine():
    assert read_matching(exactvc.matching(2, 11), None) == (exactvc.matching(2, 11).pairs, 11)


@pytest.mark.parametrize(
    "text",
    [
        "123\n231\n312",
        "123 231 312",
        "1.0e+00 2.0e+00 3.0e+00\n2.0e+00 3.0e+00 1.0e+00\n3.0e+00 1.0e+00 2.0e+00",
        "My 3 orders\n\n1,2,3\n2,3,1\n3,1,2\n",
        "a;b;c\n1;2;3\n2;3;1\n3;1;2\n",
        ",0,1,2\n0,1,2,3\n1,2,3,1\n2,3,1,2\n",
        "[[1, 2, 3], [2, 3, 1], [3, 1, 2]]",
        '["123", "231", "312"]',
    ],
)
@pytest.mark.parametrize("m", [3, None])
def test_orders_as_people_write_them(tmp_path, text, m):
    (tmp_path / "o").write_text(text)
    assert read_orders(tmp_path / "o", m) == exactvc.complete_orders(3)


@pytest.mark.parametrize(
    ("option", "text", "cause"),
    [
        ("--eps", "9,9", "2 values"),
        ("--eps", "9,x,9", "column 2"),
        ("--eps", "0", "no solution"),
        ("--orders", "1,2,2", "each rank"),
        ("--orders", "1,2,0\n0,2,1", "each rank"),
        ("--orders", "1234", "each rank"),
        ("--matching", "12 -> 2", "1 of the 3 sets"),
        ("--matching", "1 -> 23", "one member fewer"),
        ("--matching", "12 -> 12", "one member fewer"),
        ("--matching", "14 -> 1", "member 4"),
        ("--matching", "12 -> 1\n21 -> 2", "two images"),
        ("--matching", "nothing", "expected one set"),
    ],
)
def test_a_bad_file_names_the_cause(run, tmp_path, option, text, cause):
    (tmp_path / "own").write_text(text)
    done = run("shatter", "-m", 3, option, "own")
    assert done.code == 2 and cause in done.err


@pytest.mark.parametrize("more", [{"method": "walk"}, {"group": "SO2"}, {"orders": ["12"], "matching": {}}])
def test_an_own_step_is_never_ignored(more):
    with pytest.raises(exactvc.InputError):
        exactvc.shatter(2, eps=9, **more)
