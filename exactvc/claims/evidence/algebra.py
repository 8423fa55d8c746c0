"""Builders of the certificates for all parameters. SymPy is imported only when one of them runs."""

from exactvc.certificate import Certificate
from exactvc.claims.model import Builder
from exactvc.claims.settings import Settings


def derived(statement: str, **parameters: object) -> Builder:
    """Return the builder that derives this statement's evidence."""

    def build(_: Settings) -> Certificate:
        from exactvc.symbolic.paper import derive

        return derive(statement, **parameters)

    return build
