"""What the networks of the second paper can approximate on a finite group."""

from ..allowance import allow_more
from ..coding import Node
from ..spans.rule import check_span
from ..verdicts import Finding, statement


@statement("span")
def span(parameters: Node, evidence: Node) -> Finding:
    allow_more()
    found = check_span(parameters, evidence)
    return Finding(str(found), assumes=found.assumes, facts={"span": found})
