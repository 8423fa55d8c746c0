"""Run the lessons, each in a fresh kernel and a scratch folder, and fail on any error.

A cell tagged `exercise` must be marked "Not yet", and one tagged `solution` must be marked "Right".
"""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

MARKS = {"exercise": "Not yet", "solution": "Right"}
SECONDS_PER_CELL = 300


def execute(notebook: NotebookNode) -> None:
    """Fill in the outputs, using this interpreter whatever kernels and IPython profiles are installed."""
    with TemporaryDirectory() as scratch:
        manager = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
        if os.name == "posix":  # sockets in the private folder, so that no port is opened
            manager.transport, manager.ip = "ipc", str(Path(scratch, "kernel"))
        client = NotebookClient(
            notebook, km=manager, timeout=SECONDS_PER_CELL, record_timing=False, coalesce_streams=True
        )
        client.execute(cwd=scratch, env={**os.environ, "IPYTHONDIR": scratch}, cleanup_kc=True)
    notebook.metadata.language_info = {"name": "python"}  # no version, so that saving again changes nothing


def faults(notebook: NotebookNode) -> Iterator[str]:
    """Yield what is wrong with the outputs of a notebook that ran to its end."""
    for number, cell in enumerate(notebook.cells, 1):
        printed = {output.name: output.text for output in cell.get("outputs", []) if "name" in output}
        for tag in MARKS.keys() & cell.metadata.get("tags", []):
            if not printed.get("stdout", "").startswith(MARKS[tag]):
                yield f"cell {number}: the {tag} was not marked {MARKS[tag]!r}"


def run(path: Path, save: bool) -> bool:
    notebook = nbformat.read(path, as_version=4)
    try:
        execute(notebook)
        found = list(faults(notebook))
    except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
        found = [str(error)]
    print(f"{'FAIL' if found else 'ok'}: {path.name}", *found, sep="\n", flush=True)
    if save and not found:
        nbformat.write(notebook, path)
    return not found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", nargs="*", type=Path, help="by default, all that lie beside this file")
    parser.add_argument("--save", action="store_true", help="store the outputs of each notebook that passes")
    options = parser.parse_args()
    paths = options.notebooks or sorted(Path(__file__).parent.glob("*.ipynb"))
    if not paths or not all(path.is_file() for path in paths):
        parser.error("name notebooks that exist")
    passed = [run(path, options.save) for path in paths]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
