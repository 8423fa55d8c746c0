"""A template from `templates/`, filled in and written as one file. Every value is escaped by default."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from exactvc.checker.wording import plural
from exactvc.files import PathLike, write_text


def write_page(template: str, path: PathLike, **values: Any) -> None:
    environment = Environment(
        loader=PackageLoader("exactvc.views"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    write_text(path, environment.get_template(template).render(plural=plural, **values) + "\n")
