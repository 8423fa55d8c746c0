"""The command line. Every outcome is an exit code, and every refusal is one line."""

import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module

import typer

from exactvc.checker.errors import ExactVCError, InputError, NoAnswer
from exactvc.checker.wording import printable, shorten
from exactvc.cli.common import sparing
from exactvc.cli.progress import progress_bars

COMMANDS = (
    "prove",
    "shatter",
    "check",
    "decide",
    "bounds",
    "search",
    "approximate",
    "explain",
    "plot",
    "group",
    "export",
)
_HELP = """Exact, certified checks of the theory of neural networks on groups.

Exit codes: 0 certified; 1 a certificate or a claim fails; 2 bad usage or input; 3 no answer.
"""


def _root(version: bool = typer.Option(False, "--version", help="Print the version.")) -> None:
    if version:
        print(f"exactvc {import_module('exactvc').__version__}")
        raise typer.Exit


def _app(arguments: Sequence[str]) -> typer.Typer:
    """Build the application, with only the command that is asked for if there is one."""
    app = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )
    app.callback(help=_HELP, invoke_without_command=True)(_root)
    for name in arguments[:1] if arguments[0] in COMMANDS else COMMANDS:
        app.command(name)(sparing(getattr(import_module(f"exactvc.cli.commands.{name}"), name)))
    return app


def _refuse(message: object, code: int, kind: str = "error") -> int:
    print(f"{kind}: {shorten(printable(str(message)))}", file=sys.stderr)
    return code


def main() -> int:
    """Run the command that this process was given, and leave no draft or traceback behind."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # on a busy machine, its threads wait on each other
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    code = run(sys.argv[1:])
    try:
        sys.stdout.flush()
    except OSError:  # a closed pipe or a full disk, which Python would report again as it exits
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return code


def run(arguments: Sequence[str]) -> int:
    """Run one command, and return its exit code."""
    arguments = list(arguments) or ["--help"]
    try:
        command = typer.main.get_command(_app(arguments))
        with progress_bars(), command.make_context("exactvc", arguments) as context:
            command.invoke(context)
    except typer.Exit as stop:
        return int(stop.exit_code)
    except KeyboardInterrupt:
        return _refuse("nothing more was written", 130, "interrupted")
    except BrokenPipeError:
        return 141
    except NoAnswer as error:
        return _refuse(error, 3, "no answer")
    except (InputError, OSError) as error:
        return _refuse(error, 2)
    except MemoryError:
        return _refuse("memory ran out; ask for less", 2)
    except ExactVCError as error:
        return _refuse(error, 1, "FAIL")
    except Exception as error:
        if not hasattr(error, "format_message"):  # Click's usage errors, wherever Typer keeps Click
            raise
        return _refuse(f"{' '.join(error.format_message().split())} See --help.", 2)
    return 0
