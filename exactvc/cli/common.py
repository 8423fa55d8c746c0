"""The options that several commands take, and the way in which each command ends."""

import json
import os
import shutil
import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer

from exactvc.checker.errors import InputError
from exactvc.checker.wording import printable
from exactvc.files import require_writable
from exactvc.views.terminal import render

_READ = (
    *("group", "kernel", "filter", "inputs", "features", "labels"),
    *("eps", "matching", "orders", "activation", "codomain", "target"),
)


def writable(path: Path | None) -> Path | None:
    if path is not None:
        require_writable(path)
    return path


def sparing(command: Callable[..., None]) -> Callable[..., None]:
    """Make a command refuse an `-o` that names one of the files that its options read."""

    @wraps(command)
    def guarded(**options: Any) -> None:
        output = options.get("output")
        for name in _READ if output and os.path.isfile(output) else ():
            if os.path.isfile(options.get(name) or "") and os.path.samefile(options[name], options["output"]):
                raise InputError(f"{output}: -o would replace the file given as --{name}; name another")
        command(**options)

    return guarded


def file_option(name: str, text: str) -> Any:
    return typer.Option(name, metavar="FILE", help=text)


Json = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Output = Annotated[
    Path | None,
    typer.Option("-o", "--output", metavar="CERT", callback=writable, help="Save the certificate."),
]
Group = Annotated[
    str | None,
    typer.Option("--group", metavar="G", help="A name such as C12, C2xC4, D6, S5 or p4m:8, or a file."),
]
Kernel = Annotated[Path | None, file_option("--kernel", "Your kernel: one value for each element.")]
Filter = Annotated[Path | None, file_option("--filter", "A small image filter, in place of --kernel.")]
On = Annotated[
    str | None,
    typer.Option(metavar="elements|points", help="Where inputs live. Image groups default to points."),
]
Origin = Annotated[
    int | None, typer.Option(metavar="Y", help="The point whose orbit is read; by default the first.")
]
Low = Annotated[str, typer.Option("-B", metavar="B", help="The bound B of Lemma 3.15.")]
High = Annotated[str, typer.Option("-C", metavar="C", help="The bound C of Lemma 3.15, above B.")]
Eps = Annotated[Path | None, file_option("--eps", "Your own ε_1..ε_m, or one value for all.")]
Matching = Annotated[Path | None, file_option("--matching", "Your own F_{q,m}, in lines such as 145 -> 15.")]
Orders = Annotated[Path | None, file_option("--orders", "Your own orders, one rank vector to a line.")]


def wrote(path: Path) -> None:
    print(f"wrote {printable(str(path))}", file=sys.stderr)


def finish(result: Any, as_json: bool, output: Path | None = None) -> NoReturn:
    """Save the result's certificate unless it failed, print the result, and exit with its code."""
    if output is not None and result.exit_code != 1 and result.certificate is not None:
        result.certificate.save(output)
        wrote(output)
    if as_json:
        print(json.dumps(result.json()), flush=True)
    else:
        on_screen = sys.stdout.isatty()
        width = min(shutil.get_terminal_size().columns, 140) if on_screen else 120
        print(render(result.summary(), width, on_screen and "NO_COLOR" not in os.environ), flush=True)
    raise typer.Exit(result.exit_code)
