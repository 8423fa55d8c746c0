"""The `polynomial` and `induction` rules, on small arguments with evidence written out here."""

from fractions import Fraction
from math import comb, log2

import pytest

from exactvc.checker import InputError, LimitError, NoAnswer, Rejection
from exactvc.checker.algebra import facts
from exactvc.checker.algebra.arguments import Argument, Fact, Induction, establish
from exactvc.checker.algebra.polynomials import Term, unknown, variables
from exactvc.checker.algebra.rule import Theorem, check_theorem, obligations
from exactvc.checker.coding import Node
from exactvc.checker.verdicts import Finding
from exactvc.symbolic.evidence import find_evidence

x, y, z = variables("x y z")


def judge(arguments, evidence):
    return check_theorem(Theorem(arguments, Finding("it holds")), Node(evidence))


def judge_goal(hypotheses, goal, proof, point=None, **more_proofs):
    argument = Argument("a", *hypotheses)
    argument.show("goal", goal)
    names = {name for h in hypotheses for name in h.polynomial.variables()}
    point = point or dict.fromkeys(names, "0x1")
    return judge([argument], {"a": {"point": point, "proofs": {"goal": proof, **more_proofs}}})


@pytest.mark.parametrize(
    ("hypotheses", "goal", "proof"),
    [
        ([x > 0, y > 0], x * y > 0, {"sum": [["0x1", 0, 1]]}),
        ([x >= 0], x * x + 1 > 0, {"sum": [["0x1"], ["0x1", 0, 0]]}),
        ([x > 0, y >= x], 2 * y > x, {"sum": [["0x1", 0], ["0x2", 1]]}),
        ([x > 0, x * y > 0], y > 0, {"multiplier": [["0x1", 0]], "sum": [["0x1", 1]]}),
        ([x >= 0], (x + 1) ** 2 >= x * x + 2 * x + 1, {"sum": []}),
        ([x > 0, y >= x], y / x >= 1, {"sum": [["0x1", 1]]}),
    ],
)
def test_a_combination_proves_its_goal(hypotheses, goal, proof):
    assert judge_goal(hypotheses, goal, proof).sentence == "it holds (1 polynomial obligation)"


@pytest.mark.parametrize(
    ("hypotheses", "goal", "proof", "reason"),
    [
        ([x > 0], x < 0, {"sum": [["0x1", 0]]}, "is not its goal"),
        ([x > 0], x < 0, {"sum": [["-0x1", 0]]}, "not positive"),
        ([x > 0], x < 0, {"multiplier": [["-0x1"]], "sum": [["0x1", 0]]}, "not positive"),
        ([x > 0], x < 0, {"multiplier": [], "sum": []}, "multiplier"),
        ([x > 0], x < 0, {"multiplier": [["0x0"]], "sum": []}, "not positive"),
        ([x >= 0, x * y >= 0], y >= 0, {"multiplier": [["0x1", 0]], "sum": [["0x1", 1]]}, "multiplier"),
        ([x >= 0], x > 0, {"sum": [["0x1", 0]]}, "is strict"),
        ([x >= 0], x > 0, {"sum": [["0x1", 0], ["0x0"]]}, "not positive"),
        ([x >= 0, y > 0], x * y > 0, {"sum": [["0x1", 0, 1]]}, "is strict"),
        ([x > 0], x > x, {"sum": []}, "is strict"),
        ([x > 0, x < 0], x > x, {"sum": [["0x1", 0], ["0x1", 1]]}, "breaks the hypothesis"),
        ([x > 1, x <= 1], x > x, {"sum": [["0x1", 0], ["0x1", 1]]}, "breaks the hypothesis"),
        ([y >= x], y / x >= 1, {"sum": [["0x1", 0]]}, "no evidence is given for “x > 0”"),
        ([x > 0], 1 / (1 / y) * x > y * x - 1, {"sum": [["0x1"]]}, "no evidence is given for “y > 0”"),
        ([x > 0], (1 / y) ** 0 > 0, {"sum": [["0x1"]]}, "no evidence is given for “y > 0”"),
    ],
)
def test_false_controls_are_rejected(hypotheses, goal, proof, reason):
    with pytest.raises(Rejection, match=reason):
        judge_goal(hypotheses, goal, proof)


@pytest.mark.parametrize(
    "proof",
    [
        {"sum": [["0x1", 1]]},
        {"sum": [["0x1", -1]]},
        {"sum": [[1, 0]]},
        {"sum": [["0x1/0x2", 0]]},
        {"sum": [[]]},
        {"sum": [["0x1", 0]], "goal": "0 <= 1"},
        {},
    ],
)
def test_a_malformed_proof_is_refused(proof):
    with pytest.raises(InputError):
        judge_goal([x > 0], x > 0, proof)


def test_the_point_names_exactly_the_variables():
    for point in ({"y": "0x1"}, {"x": "0x1", "y": "0x1"}):
        with pytest.raises(InputError):
            judge_goal([x > 0], x > 0, {"sum": [["0x1", 0]]}, point)


@pytest.mark.parametrize(
    ("proof", "point"),
    [
        ({"sum": [["0x1", *[0] * 65]]}, None),
        ({"sum": [["0x1", *[0] * 64]]}, None),
        ({"sum": [["0x1", *[0] * 12]] * 200}, None),
        ({"sum": [[hex(2**4096), 0]]}, None),
        ({"sum": [["0x1", 0]]}, dict.fromkeys("xyz", hex(2**256))),
    ],
)
def test_a_small_file_cannot_ask_for_long_work(proof, point):
    with pytest.raises(LimitError):
        judge_goal([x + y + z + 1 > 0], x > 0, proof, point)


def test_a_derived_goal_cannot_prove_itself():
    argument = Argument("a", x > 0)
    argument.derive("goal", x > 1)
    with pytest.raises(InputError, match="from 0 to 0"):
        judge([argument], {"a": {"point": {"x": "0x2"}, "proofs": {"goal": {"sum": [["0x1", 1]]}}}})


def test_a_fact_must_be_listed_or_proved_earlier():
    doubled = Fact("doubled", [x > 0], [2 * x > 0])
    user = Argument("user", x > 1)
    user.use(doubled)
    proved = [establish(doubled), user]
    evidence = find_evidence(proved)
    assert list(evidence["user"]["proofs"]) == ["x > 0"]
    judge(proved, evidence)
    with pytest.raises(Rejection, match="not proved"):
        judge(proved[::-1], evidence)


def test_a_chained_comparison_cannot_lose_a_half():
    with pytest.raises(TypeError):
        Argument("a", 0 < x < 1)


def test_different_arguments_give_different_unknowns():
    terms = [x, -x, x + 1, x - 1, x * x, 2 * x, x * y, x + y, 11 * x, Term.of(1), Term.of(0), unknown("f", x)]
    assert len({unknown("f", term) for term in terms}) == len(terms)
    with pytest.raises(ValueError, match="not a polynomial"):
        unknown("f", x / 2)


def doubling(first, start, invariant, given=()):
    """s doubles at each step; the conclusion is s > j."""
    return Induction(
        "doubling",
        given,
        Term.of(first),
        None,
        "s",
        lambda _: [Term.of(start)],
        lambda _, j, state: [2 * state[0]],
        lambda j, state: {"invariant": invariant(j, state[0])},
        lambda argument, j, state: argument.show("goal", state[0] > j),
    ).arguments()


def test_an_induction_has_a_base_a_step_and_a_conclusion():
    arguments = doubling(0, 1, lambda j, s: s >= j + 1)
    evidence = find_evidence(arguments)
    assert judge(arguments, evidence).facts["obligations"] == 3
    for name in evidence:
        with pytest.raises(Rejection, match="no evidence"):
            judge(arguments, {key: part for key, part in evidence.items() if key != name})


@pytest.mark.parametrize(
    ("first", "start", "invariant", "part"),
    [
        (0, 0, lambda j, s: s >= j + 1, "base"),
        (-1, 0, lambda j, s: s >= j + 1, "step"),
        (0, 1, lambda j, s: s > 0, "conclusion"),
    ],
)
def test_each_part_of_an_induction_can_fail(first, start, invariant, part):
    arguments = doubling(first, start, invariant)
    with pytest.raises(NoAnswer, match=f"doubling: {part}"):
        find_evidence(arguments)
    with pytest.raises(Rejection):
        judge(arguments, find_evidence(doubling(0, 1, lambda j, s: s >= j + 1)))


def test_an_induction_cannot_assume_something_of_its_own_state():
    with pytest.raises(ValueError, match="fresh"):
        doubling(0, 1, lambda j, s: s > j, given=[variables("s")[0] > 100])


def true_value(name, point):
    """The real value of a variable such as `pow(x,y)`, whose arguments may be any polynomials."""
    functions = {
        "log": log2,
        "pow": lambda base, k: Fraction(base) ** k,
        "geom": lambda base, k: sum(base**e for e in range(k + 1)),
        "binom": lambda k: comb(k, k // 2),
    }
    return eval(name.replace("^", "**"), functions, point)


@pytest.mark.parametrize("values", [(1, 0, 0), (2, 3, 5), (3, 1, 1), (7, 4, 9), (9, 2, 4)])
def test_each_listed_fact_is_true_of_the_real_functions(values):
    instances = [
        facts.log_monotone(x, x + y),
        facts.log_reflects_order(x, x + y),
        facts.log_of_product(x, 3, y + 1),
        facts.log_of_power_of_two(y + 2),
        facts.power_positive(x, y - 3),
        facts.geometric_closed_form(x, y + 2),
        facts.geometric_monotone(x, y, z + 1),
        facts.binomial_below_power(y),
    ]
    assert tuple(fact.name for fact in instances) == facts.KNOWN
    for part in (part for fact in instances for part in [*fact.conditions, *fact.conclusions]):
        names = part.polynomial.variables()
        value = part.polynomial.at({n: true_value(n, dict(zip("xyz", values, strict=True))) for n in names})
        assert value > (0 if part.strict else -1e-9), part


def test_only_algebraic_statements_list_obligations():
    document = {"exactvc": 1, "statement": "vc-3.3/corollary", "parameters": {}, "evidence": None}
    [obligation] = obligations(document)
    assert (obligation.variables, str(obligation.goal)) == (["log(m+1)", "log(n)", "m"], "2*log(n)-m >= 0")
    with pytest.raises(InputError, match="no polynomial obligations"):
        obligations({**document, "statement": "shattered"})
