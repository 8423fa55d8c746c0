import json
import random
from fractions import Fraction
from itertools import combinations, product

import naive
import numpy as np
import pytest

import exactvc
from exactvc import InputError, LimitError, NoAnswer, decide
from exactvc.readers.groups import finite_group

SMALL = ["C1", "C2", "C3", "C4", "C2xC2", "S3", "D3", "Q8"]
EDGES = [[1, 0, -1], [2, 0, -2], [1, 0, -1]]


def table(chance, m, n, span):
    return [[chance.randint(-span, span) for _ in range(n)] for _ in range(m)]


def words(m):
    return list(map("".join, product("+-", repeat=m)))


@pytest.mark.parametrize("name", SMALL)
def test_agrees_with_brute_force(name):
    group, chance = finite_group(name), random.Random(name)
    products = naive.table_of(group.arithmetic)
    for _ in range(250):
        kernel, *inputs = table(chance, chance.randint(2, 5), group.order, chance.choice([1, 1, 2, 5]))
        convolved = [naive.convolve(products, f, kernel) for f in inputs]
        result, expected = decide(group, kernel, inputs), naive.margins(convolved)
        assert result.margins == expected and result.labellings == sorted(expected)
        assert result.shattered == (len(expected) == 2 ** len(inputs)) == (result.missing is None)
        assert result.missing not in expected


def test_agrees_with_z3():
    z3 = pytest.importorskip("z3", reason="Z3 is not installed")
    chance, (c1, c2) = random.Random(1), z3.Reals("c1 c2")
    products = naive.table_of(finite_group("S3").arithmetic)
    for _ in range(6):
        kernel, *inputs = table(chance, 5, 6, 4)
        convolved = [naive.convolve(products, f, kernel) for f in inputs]
        plus = [z3.Sum([z3.If(x + c1 > 0, x + c1, 0) for x in v]) + c2 > 0 for v in convolved]
        solver = z3.Solver()
        found = [
            w
            for w in words(4)
            if solver.check(*(p == (s == "+") for p, s in zip(plus, w, strict=True))) == z3.sat
        ]
        assert decide("S3", kernel, inputs).labellings == found


@pytest.mark.parametrize(
    ("group", "kernel", "inputs", "expected"),
    [
        ("C1", [3], [[1]], ["+", "-"]),
        ("C1", [1], [[1], [2]], ["++", "-+", "--"]),
        ("C2", [0, 0], [[1, 2], [3, 4]], ["++", "--"]),
        ("C2", [1, 0], [[1, 2], [1, 2], [2, 1]], ["+++", "---"]),
        ("C2", [1, 0], [[0, 0], [0, 0]], ["++", "--"]),
        ("C4", [1, 0, 0, 0], [[1, "-3", 0, 0], ["1/2", 0, 0, 0]], ["++", "+-", "-+", "--"]),
        ("C1", [1], [[10**5000], [10**5000 + 1]], ["++", "-+", "--"]),
    ],
)
def test_ordinary_edge_cases(group, kernel, inputs, expected):
    result = decide(group, kernel, inputs, largest=True)
    assert result.labellings == json.loads(json.dumps(result.json()))["labellings"] == expected
    assert "pass" in str(result) and "pass" in str(decide(group, kernel, inputs))


@pytest.mark.parametrize("listed", [True, False])
def test_labels_are_reached_or_refuted_with_the_fewest_errors(listed, monkeypatch):
    monkeypatch.setattr("exactvc.api.decide.MOST_LISTED", 100 * listed)
    chance = random.Random(2)
    for _ in range(15):
        rows = table(chance, 4, chance.randint(1, 8), chance.choice([2, 20]))
        reached = naive.margins(rows)
        for word in words(4):
            result = decide(features=rows, labels=word)
            target = result.target
            assert target.errors == len(target.wrong) == min(sum(map(str.__ne__, word, r)) for r in reached)
            assert target.reached == (word in reached) == (target.refutation is None)
            assert naive.labels(rows, target.nearest.c1, target.nearest.c2) == target.nearest.labels
            assert (result.labellings is not None) == listed


def test_labels_at_given_biases_with_either_pooling():
    rows = [[4, -4], [1, 1], [3, -1]]
    assert decide(features=rows, at="0,-3").at.labels == "+--"
    mean = decide(features=rows, at=("1/2", "-1.5"), pool="mean")
    assert (mean.at.labels, mean.at.scores) == ("+-+", [Fraction(3, 4), 0, Fraction(1, 4)])
    assert mean.margins == {word: margin and margin / 2 for word, margin in naive.margins(rows).items()}
    assert "mean pooling" in mean.verdict.sentence and "not checked" in mean.verdict.sentence


def test_orders_include_ties():
    assert decide(features=[[4, -4], [1, 1]]).orders() == {(1, 1), (2, 1), (1, 2)}


def test_the_largest_subset_agrees_with_brute_force():
    chance, grounds = random.Random(3), set()
    for _ in range(40):
        result = decide(
            features=table(chance, chance.randint(1, 9), chance.choice([2, 40]), 99), largest=True
        )
        shattered = [
            list(subset)
            for k in range(1, result.m + 1)
            for subset in combinations(range(result.m), k)
            if len({tuple(word[i] for i in subset) for word in result.labellings}) == 2**k
        ]
        assert (
            result.largest in shattered
            and len(result.largest) == len(shattered[-1]) == result.largest_at_most
        )
        assert result.exit_code == 0
        grounds.add(result.largest_ground)
    assert grounds == {"counting", "exhaustion"}


def test_the_inputs_of_shatter_are_found_shattered():
    parameters = exactvc.shatter(5, method="paper").certificate.parameters
    n = parameters["group"]["n"]
    inputs = [naive.values(f, n) for f in parameters["inputs"]]
    result = decide(f"C{n}", naive.values(parameters["kernel"], n), inputs)
    assert result.shattered
    evidence = {"biases": result.certificate.evidence["biases"]}
    assert exactvc.Certificate("shattered", result.certificate.parameters, evidence).check().passed


def test_fragile_labellings_are_those_that_the_worst_error_removes():
    chance, seen = random.Random(4), set()
    for _ in range(60):
        rows = np.float16(table(chance, 3, 3, 4)) + np.float16(table(chance, 3, 1, 1)) * 512 + 1024
        result = decide(features=rows, largest=True)
        assert result.rounding == [Fraction(int(row.max()), 1024) for row in rows]
        for word in result.labellings:
            worst = [
                [int(x) + (-error if sign == "+" else error) for x in row]
                for row, error, sign in zip(rows, result.rounding, word, strict=True)
            ]
            survives = word in naive.margins(worst)
            assert survives == (word in result.surviving) == (word not in result.fragile)
            assert survives == (naive.labels(worst, *result.biases[word]) == word)
            seen.add(survives)
        assert result.largest_survives == (not decide(features=rows[result.largest]).fragile)
    assert seen == {True, False}


def test_what_rounding_alone_adds_to_centred_images_is_fragile():
    chance, added = np.random.default_rng(5), 0
    for _ in range(12):
        images = chance.random((3, 4, 4), dtype=np.float32)
        exact = [[Fraction(float(x)) for x in image.ravel()] for image in images]
        true = decide("p4:4", filter=[[1, 2], [3, -1]], inputs=[[x - sum(f) / 16 for x in f] for f in exact])
        floats = decide("p4:4", filter=[[1, 2], [3, -1]], inputs=images - images.mean((1, 2), keepdims=True))
        assert true.fragile is None and set(floats.surviving) <= set(true.labellings)
        added += len(set(floats.labellings) - set(true.labellings))
        assert "exact binary values" in str(floats) and "Rounding" in str(floats)
    assert added


def test_the_errors_of_kernel_and_inputs_add_up():
    kernel, inputs, u, w = [3, -1], [[1, -2]], Fraction(1, 2**23), Fraction(1, 2**10)
    assert decide("C2", kernel, np.float32(inputs)).rounding == [8 * u]
    assert decide("C2", np.float16(kernel), inputs).rounding == [8 * w]
    assert decide("C2", np.float16(kernel), np.float32(inputs)).rounding == [8 * (u + w + u * w)]
    assert decide(features=np.float16([[2**-20]])).rounding == [Fraction(1, 2**24)]


def test_whether_given_biases_survive():
    rows = np.float32([[1], [5]])
    assert [decide(features=rows, at=(0, c2)).at.survives for c2 in (-1, -2)] == [False, True]


@pytest.mark.parametrize("shape", [(3, 3), (2, 3), (1, 4)])
def test_a_filter_is_the_wrap_around_correlation_in_each_pose(shape):
    ndimage = pytest.importorskip("scipy.ndimage", reason="SciPy is not installed")
    chance = np.random.default_rng(6)
    image, psi = chance.integers(-9, 10, (5, 5)), chance.permutation(shape[0] * shape[1]).reshape(shape)
    centred = np.zeros((5, 5), int)
    centred[2 - shape[0] // 2 :, 2 - shape[1] // 2 :][: shape[0], : shape[1]] = psi
    result = decide("p4m:5", filter=psi[None, None], inputs=image[None, None])
    with exactvc.checker.deciding.study.studying(result.certificate.parameters) as study:
        [values] = study.network.values()
    maps = np.reshape(values.vector(200).numerators, (8, 5, 5))
    assert (maps[0] == ndimage.correlate(image, psi, mode="wrap")).all()
    for pose in range(8):
        posed = np.rot90(np.fliplr(centred) if pose >= 4 else centred, pose % 4)
        assert (maps[pose] == ndimage.correlate(image, posed, mode="wrap")).all()
    assert "periodic" in result.verdict.sentence


@pytest.mark.parametrize(("name", "on"), [("D4", "elements"), ("S4", "points"), ("p4m:3", "points")])
def test_moving_an_input_changes_no_label(name, on):
    where, chance = finite_group(name), random.Random(name)
    group = where.arithmetic
    move, size = (group.act, group.degree) if on == "points" else (group.multiply, group.order)
    [kernel], [f, other] = table(chance, 1, group.order, 9), table(chance, 2, size, 9)
    moved = [[f[move(g, x)] for x in range(size)] for g in range(group.order)]
    result = decide(where, kernel, [other, *moved], on=on)
    assert len(result.labellings) > 2 and all(len(set(word[1:])) == 1 for word in result.labellings)


def test_permuting_the_points_or_turning_an_image_changes_no_label():
    chance = np.random.default_rng(7)
    f, image = chance.integers(-9, 10, 4), chance.integers(-9, 10, (4, 4))
    shuffled = [chance.permutation(f) for _ in range(6)]
    assert len(decide("S4", chance.integers(-9, 10, 24), shuffled, on="points").labellings) == 2
    turned = [image, np.rot90(image), image.T, np.roll(image, (1, 2), (0, 1))]
    assert len(decide("p4m:4", filter=[[1, 2], [5, -3]], inputs=turned).labellings) == 2
    assert len(decide("p4:4", filter=[[1, 2], [5, -3]], inputs=turned).labellings) > 2


def test_the_origin_is_named_as_in_the_generators():
    def seen(**origin):
        result = decide(
            "(1,2), (3,4,5)", [1, 0, 0, 0, 0, 0], [[1, 1, 7, 7, 7]], on="points", at="0,0", **origin
        )
        return result.at.scores, result.notes[-1]

    assert seen() == seen(origin=1) == seen(origin=2)
    assert seen()[0] == [6] and seen(origin=3)[0] == [42] and "only 3 of the 5 points" in seen(origin=5)[1]


def test_digits_under_an_edge_filter():
    datasets = pytest.importorskip("sklearn.datasets", reason="scikit-learn is not installed")
    ndimage = pytest.importorskip("scipy.ndimage", reason="SciPy is not installed")
    images = datasets.load_digits().images[:5].astype(int)
    poses = [np.rot90(psi, turns) for psi in (np.array(EDGES), np.fliplr(EDGES)) for turns in range(4)]
    maps = np.array([[ndimage.correlate(image, psi, mode="wrap") for psi in poses] for image in images])
    result = decide("p4m:8", filter=EDGES, inputs=images[:, None])
    assert result.margins == decide(features=maps).margins
    for word, (c1, c2) in result.biases.items():
        assert naive.labels(maps.reshape(5, -1).tolist(), c1, c2) == word


GOOD = {"group": "C2", "kernel": [1, 0], "inputs": [[1, 2]]}
IMAGES = {"group": "p4:2", "filter": [[1]], "inputs": [[1, 2, 3, 4]]}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "--features alone"),
        ({**GOOD, "kernel": None}, "--kernel or --filter"),
        ({**GOOD, "filter": [[1]]}, "not both"),
        ({**GOOD, "features": [[1]]}, "leave out --group"),
        ({**GOOD, "group": "SO2"}, "infinite"),
        ({**GOOD, "kernel": [1, 2, 3]}, "2 values"),
        ({**GOOD, "inputs": [[1, 0.1]]}, "ambiguous"),
        ({**GOOD, "pool": "max"}, "sum or mean"),
        ({**GOOD, "on": "pixels"}, "elements or points"),
        ({**GOOD, "on": "points"}, "no points"),
        ({**GOOD, "origin": 0}, "--on points"),
        ({**GOOD, "at": "1"}, "two numbers"),
        ({**GOOD, "at": "1,x"}, "--at"),
        ({**GOOD, "labels": "+-"}, "1 label"),
        ({**GOOD, "seconds": -1}, "--seconds"),
        ({**GOOD, "seconds": float("nan")}, "--seconds"),
        ({**IMAGES, "group": "C4"}, "image group"),
        ({"group": "p1:4", "kernel": EDGES, "inputs": [[0] * 16]}, "use --filter"),
        ({"group": "S3", "kernel": [1] * 6, "inputs": [[1, 2, 3]]}, "add --on points"),
        ({**IMAGES, "origin": 4}, "from 0 to 3"),
        ({**IMAGES, "filter": EDGES}, "does not fit"),
        ({**IMAGES, "filter": np.ones((2, 1, 2, 2))}, "one channel"),
        ({**IMAGES, "inputs": np.ones((1, 3, 2, 2))}, "one channel"),
        ({**IMAGES, "group": "p1:4", "inputs": np.ones((1, 2, 8))}, "4 × 4 images"),
        ({"features": np.float32(1)}, "single number"),
    ],
)
def test_bad_requests_are_refused(options, message):
    with pytest.raises(InputError, match=message):
        decide(**options)


def test_limits_of_size_and_time():
    with pytest.raises(LimitError, match="number of inputs"):
        decide(features=[[1]] * 2001)
    with pytest.raises(LimitError, match="number of inputs is 1,526, past the limit of 1,515"):
        decide("p4m:64", filter=EDGES, inputs=np.zeros((1526, 64, 64), np.uint8))
    with pytest.raises(NoAnswer, match="time ran out"):
        decide(**GOOD, seconds=0)


def test_the_command_saves_a_certificate_that_checks(run, tmp_path):
    (tmp_path / "k.csv").write_text("1,0\n")
    (tmp_path / "x.csv").write_text("name,a,b\ncat,4,-4\ndog\x1b[2J,1,1\nowl,3,-1\n")
    request = ["decide", "--group", "C2", "--kernel", "k.csv", "--inputs", "x.csv"]
    done = run(*request, "--labels", "-+-", "--at", "-1/2,-3", "--largest", "--json", "-o", "c.json")
    answer = json.loads(done.out)
    assert (done.code, answer["shattered"], answer["at"]["c1"], answer["target"]["errors"]) == (
        0,
        False,
        "-1/2",
        1,
    )
    assert answer["missing"] not in answer["labellings"] and len(answer["largest"]) == 2
    assert run("check", "c.json").code == 0
    text = run(*request).out
    assert "“owl”" in text and "\x1b" not in text


def test_the_clock_stops_a_long_sweep_under_largest_too(monkeypatch):
    monkeypatch.setattr("exactvc.api.decide.LISTING_SECONDS", 0)
    with pytest.raises(NoAnswer, match="time ran out"):
        decide(**GOOD, largest=True, seconds=0)


def test_a_bias_may_be_an_array_of_one_entry_as_a_layer_holds_it():
    assert decide(features=[[1]], at=(np.float32([0.5]), -1)).at.scores == [Fraction(1, 2)]


def test_a_column_of_labels_among_the_inputs_is_pointed_out(tmp_path):
    (tmp_path / "x.csv").write_text("a,b,Label\n5,2,1\n3,4,0\n7,7,1\n")
    with pytest.raises(InputError, match="for --labels"):
        decide("C2", [1, 0], tmp_path / "x.csv")


def test_a_search_cut_short_reports_its_interval(run):
    np.save("v.npy", np.random.default_rng(8).integers(-99, 100, (20, 30)))
    done = run("decide", "--features", "v.npy", "--largest", "--seconds", "0", "--json", "-o", "c.json")
    answer = json.loads(done.out)
    assert done.code == 3 and 1 < len(answer["largest"]) < answer["largest_at_most"]
    assert run("check", "c.json").code == 0
    assert "cut short" in run("decide", "--features", "v.npy", "--largest", "--seconds", "0").out


@pytest.mark.parametrize("name", ["x.csv", "./y.csv"])
def test_the_certificate_never_replaces_the_data(run, tmp_path, name):
    (tmp_path / "x.csv").write_text("3,4\n1,7\n")
    (tmp_path / "y.csv").write_text("1\n-1\n")
    before = (tmp_path / name).read_text()
    done = run("decide", "--features", "x.csv", "--labels", "y.csv", "-o", name)
    assert done.code == 2 and "would replace" in done.err and (tmp_path / name).read_text() == before
