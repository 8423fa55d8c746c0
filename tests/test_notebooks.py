"""The lessons as they are saved, and the script that runs them. CI runs the lessons themselves."""

import ast
import json
import runpy
from pathlib import Path

import pytest

import exactvc

FOLDER = Path(__file__).parent.parent / "notebooks"
LESSONS = sorted(FOLDER.glob("*.ipynb"))


@pytest.fixture(scope="module")
def runner():
    for name in ("nbclient", "ipykernel"):
        pytest.importorskip(name, reason=f"{name} is not installed")
    return runpy.run_path(str(FOLDER / "run.py"))


def code_cells(path):
    return [cell for cell in json.loads(path.read_bytes())["cells"] if cell["cell_type"] == "code"]


def write_notebook(path, *cells):
    from nbformat import v4, write

    made = [v4.new_code_cell(source, metadata={"tags": tags}) for source, *tags in cells]
    write(v4.new_notebook(cells=made), path)
    return path


def test_the_readme_lists_each_of_the_five_lessons():
    listing = (FOLDER / "README.md").read_text(encoding="utf-8")
    assert [f"({path.name})" in listing for path in LESSONS] == [True] * 5


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_a_lesson_uses_public_names_alone(path):
    source = "\n".join("".join(cell["source"]) for cell in code_cells(path))
    assert "from exactvc" not in source and "import exactvc." not in source
    attributes = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Attribute)]
    used = {node.attr for node in attributes if ast.unparse(node.value) == "exactvc"}
    assert used and used <= set(exactvc.__all__)
    assert not [node.attr for node in attributes if node.attr.startswith("_")]


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_a_lesson_is_saved_with_its_figures_and_solutions(path):
    cells = code_cells(path)
    assert [cell["execution_count"] for cell in cells] == list(range(1, len(cells) + 1))
    outputs = [output for cell in cells for output in cell["outputs"]]
    assert any("image/png" in output.get("data", {}) for output in outputs)
    assert not [output for output in outputs if output.get("name") == "stderr"]
    tags = [tag for cell in cells for tag in cell["metadata"].get("tags", [])]
    assert tags.count("exercise") == tags.count("solution") > 0


def test_an_error_fails_the_run_and_saves_nothing(runner, tmp_path, capsys):
    path = write_notebook(tmp_path / "broken.ipynb", ["1 / 0"])
    before = path.read_bytes()
    assert not runner["run"](path, save=True)
    assert "ZeroDivisionError" in capsys.readouterr().out
    assert path.read_bytes() == before


def test_wrong_marks_fail_the_run(runner, tmp_path, capsys):
    path = write_notebook(
        tmp_path / "marks.ipynb", ["print('Right')", "exercise"], ["print('Not yet')", "solution"]
    )
    assert not runner["run"](path, save=False)
    printed = capsys.readouterr().out
    assert "cell 1: the exercise" in printed and "cell 2: the solution" in printed


def test_a_run_ignores_installed_kernels_and_leaves_no_files(runner, tmp_path, monkeypatch):
    spec = tmp_path / "jupyter" / "kernels" / "python3"
    spec.mkdir(parents=True)
    (spec / "kernel.json").write_text(json.dumps({"argv": ["no-such-python"], "display_name": "Other"}))
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path / "jupyter"))
    monkeypatch.chdir(tmp_path)
    path = write_notebook(
        tmp_path / "fine.ipynb", ["open('litter', 'w').close(); print('Right')", "solution"]
    )
    assert runner["run"](path, save=True)
    assert code_cells(path)[0]["outputs"][0]["text"] == ["Right\n"]
    assert not (tmp_path / "litter").exists()
