import io
import random
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from naive import table_of
from sympy.combinatorics import DihedralGroup, Permutation, PermutationGroup

import exactvc
from exactvc import InputError, LimitError
from exactvc.readers.groups import any_group, finite_group

# S3 with its identity in row 2. It is not abelian, so a transposed reading would show.
ORDER = [4, 1, 0, 5, 2, 3]
TABLE = [[ORDER.index(table_of(finite_group("S3").arithmetic)[a][b]) for b in ORDER] for a in ORDER]
ALPHABETS = ["012345", "123456", "pqerst", ["-1", "10", "x", "2", "1", "a^2"]]


def read(source):
    return table_of(finite_group(source).arithmetic)


@pytest.mark.parametrize("mark", [",", ";", "\t", "  "])
@pytest.mark.parametrize("names", ALPHABETS)
def test_tables_with_each_frame(saved, names, mark):
    for across, down, corner, title in product((0, 1), (0, 1), ("*", ""), ("", "The table of S3\n\n")):
        rows = [[names[i]] * down + [names[x] for x in row] for i, row in enumerate(TABLE)]
        rows = [[corner] * down + list(names)] * across + rows
        text = title + "\n".join(map(mark.join, rows))
        assert read(saved(text)) == TABLE, text
        assert exactvc.group(saved(text)).elements == list(names)


def test_columns_follow_the_header_and_elements_follow_the_rows(saved):
    names, columns = "pqerst", [3, 0, 5, 1, 2, 4]
    rows = [["", *(names[j] for j in columns)]]
    rows += [[names[i], *(names[row[j]] for j in columns)] for i, row in enumerate(TABLE)]
    assert read(saved("\n".join(map(",".join, rows)))) == TABLE


def test_tables_from_programs(saved):
    pandas, stream = pytest.importorskip("pandas"), io.StringIO()
    np.savetxt(stream, TABLE)
    np.save(path := saved("", "t.npy"), TABLE)
    frame, lettered = pandas.DataFrame(TABLE), pandas.DataFrame(np.array(list("pqerst"))[TABLE])
    headed = lettered.set_axis(list("pqerst")).set_axis(list("pqerst"), axis=1)
    for source in (
        TABLE,
        np.array(TABLE) + 1,
        np.array(TABLE, float),
        frame,
        headed,
        headed.iloc[:, ::-1],
        path,
    ):
        assert read(source) == TABLE
    for table, index, header in product((frame, frame + 1, lettered, headed), (True, False), (True, False)):
        assert read(saved(text := table.to_csv(index=index, header=header))) == TABLE, text
    from_r = frame.set_axis(range(1, 7)).set_axis([f"V{j}" for j in range(1, 7)], axis=1).to_csv()
    for text in (stream.getvalue(), str(TABLE), str(np.array(TABLE)), f'{{"table": {TABLE}}}', from_r):
        assert read(saved(text)) == TABLE, text


@pytest.mark.parametrize(
    ("text", "table"),
    [
        ("0", [[0]]),
        ("[ [ 1 ] ]", [[0]]),
        ("1E+00,2E+00\n2E+00,1E+00", [[0, 1], [1, 0]]),
        ("*,e\ne,e", [[0]]),
        ("1 0\n0 1", [[1, 0], [0, 1]]),
        ("b e a\ne a b\na b e", [[1, 2, 0], [2, 0, 1], [0, 1, 2]]),
        (",0,1\n0,0,1\n1,1,0", [[0, 1], [1, 0]]),
        ("*  a b\n +----\na| a b\nb| b a", [[0, 1], [1, 0]]),
        ("| * | e | a |\n|---|---|---|\n| e | e | a |\n| a | a | e |", [[0, 1], [1, 0]]),
        ("* () (1,2)\n() () (1,2)\n(1,2) (1,2) ()", [[0, 1], [1, 0]]),
        ('"(1,2)","()"\n"()","(1,2)"', [[1, 0], [0, 1]]),
        ("gap> MultiplicationTable(G);\n[ [ 1 .. 2 ], \n  [ 2, \\\n1 ] ]", [[0, 1], [1, 0]]),
        ("T := [ [ 1, 2 ], [ 2, 1 ] ];;", [[0, 1], [1, 0]]),
    ],
)
def test_small_tables(saved, text, table):
    assert read(saved(text)) == table


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("[ (1,2,3,4,5), (1,2,3) ]", 60),
        ("[ ( 1, 2)\n    ( 3, 4), ( 1, 3)\n( 2,\n 4) ]", 4),
        ("[ (1,1\\\n2), (1,3) ]", 6),
        ("G := Group([ (1,2), (1,2,3) ]);", 6),
        ("Group( (1,2), (1,2,3) )", 6),
        ("gap> GeneratorsOfGroup(G);\r\n[ (1,2), (3,4) ]\r\ngap> ", 4),
        ("(1 2)\n(3 4)\n", 4),
        ("(1,2)\n  (3,4)\n", 4),
        ("(1 2) (3 4)", 2),
        ("a = (1 2 3 4)\nb = (1 3)", 8),
        ('generators\n"(1,2)"\n"(2,3)"', 6),
        ('["(1,2)", "(2,3)"]', 6),
        ("<(1 2), (2 3)>", 6),
        ("PermutationGroup([\n    (0 1 2 3),\n    (3)(0 2)])", 8),
        ("[ () ]", 1),
        ("[  ]", 1),
        ("Group(())", 1),
    ],
)
def test_generators(saved, text, order):
    assert finite_group(saved(text)).order == order


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[ f1, f2 ]", "IsomorphismPermGroup"),
        ("Group([ f1*f2, f3^2 ])", "IsomorphismPermGroup"),
        ("<pc group of size 8 with 3 generators>", "MultiplicationTable"),
        ("Sym( [ 1 .. 4 ] )", "GeneratorsOfGroup"),
        ("[ (1,2), (1,2,3)", "cut off"),
        ("[ (1,2), (1,2", "cut off"),
        ("(1,2), (1,2", "cut off"),
        ("(1,2,1)", "point 1 twice"),
        ("(1,2) (2,3)", "commas between generators"),
        ("(1,2)*(2,3)", "write products and powers out"),
        ("(1,2), (3,x)", "not a cycle"),
        ("(1,,2)", "not a cycle"),
        ("(123)", "part the points"),
        ("(12)(34)", "part the points"),
        ("(1,99999999999)", "number of points"),
        ("0 1\n1 1", "row 2, column 2: '1' is repeated"),
        ("0,1,2\n1,7,0\n2,0,1", "row 2, column 2: '7' is not one of the elements"),
        ("0,1,2\n1,,0\n2,0,1", "row 2, column 2: the cell is empty"),
        ("0,1,2\n1,2,0", "square"),
        ("0,1", "square"),
        ("0,1,2\n1,2\n2,0,1", "row 2 has 2 values"),
        ("0,1,2\n1,1,2\n2,2,1", "not a group"),
        ("0,0\n0,0", "not a group"),
        ("x,1\n1,0", "not a group"),
        ("1 0 2\n0 2 1\n2 1 0", "no element is an identity"),
        ("0 1 2 3 4\n1 0 3 4 2\n2 4 0 1 3\n3 2 4 0 1\n4 3 1 2 0", "differs from a.bc., at a = "),
        ("*,e,a,a\ne,e,a,b\na,a,b,e\nb,b,e,a", "the header must name each element once"),
        ("[[0, 1], [1, 0], [0, 1]]", "square"),
        ("[[]]", "empty"),
        ("S4", "neither a table nor"),
        ("my group\n0", "neither a table nor"),
        ("%% generators\n(1,2)\n(1,2,3)", "neither a table nor"),
        (",2,3\n2,3,1\n3,1,2", "row 1, column 1: the cell is empty"),
    ],
)
def test_bad_group_files(saved, text, message):
    with pytest.raises(InputError, match=f"g.txt: .*{message}"):
        finite_group(saved(text, "g.txt"))


def test_a_table_with_one_cell_changed_is_never_a_group(saved):
    rng = random.Random(3)
    for _ in range(200):
        names, framed = rng.choice(ALPHABETS), rng.randrange(2)
        rows = [["*", *names]] * framed
        rows += [[names[i]] * framed + [names[x] for x in row] for i, row in enumerate(TABLE)]
        i, j = rng.randrange(6) + framed, rng.randrange(6) + framed
        rows[i][j] = rng.choice([cell for cell in [*names, "", "9", "zz"] if cell != rows[i][j]])
        with pytest.raises(InputError):
            print(rows, finite_group(saved("\n".join(map(",".join, rows)))))


def test_sympy_groups_keep_their_points_and_their_products():
    theirs = DihedralGroup(4)
    elements = sorted(theirs.elements, key=lambda p: p.array_form)
    assert read(theirs) == [[elements.index(a * b) for b in elements] for a in elements]
    assert exactvc.group(theirs).elements[1] == "(1,3)"
    assert finite_group([Permutation(0, 1), Permutation(1, 2)]).order == 6
    assert finite_group(PermutationGroup()).order == 1
    assert finite_group(["(1,2)", "(2,3)"]).order == finite_group("(1 2), (2 3)").order == 6


def test_a_name_beats_a_file_unless_a_path_is_given(saved, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    saved("(1,2)", "C4"), saved("(1,2)", "z")
    assert [finite_group(g).order for g in ("C4", "./C4", Path("C4"), Path("C5"), "z")] == [4, 2, 2, 5, 2]


@pytest.mark.parametrize(
    "source", ["absent.txt", "", 7, None, [], [1, 2], {"a": 1}, np.zeros((2, 2, 2)), "a\0b"]
)
def test_other_things_are_not_groups(source):
    with pytest.raises(InputError):
        any_group(source)


def test_limits(saved):
    with pytest.raises(LimitError):
        finite_group(saved(f"(1,2), {tuple(range(1, 40))}"))
    with pytest.raises(LimitError):
        finite_group(TABLE, max_order=5)
    with pytest.raises(InputError, match="infinite"):
        finite_group("SO2")
