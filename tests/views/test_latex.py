import re
from fractions import Fraction

import pytest
from tools import needs_latex, pdflatex

import exactvc
from exactvc.document import Formula, Heading, Table, Text
from exactvc.views.certificates import describe
from exactvc.views.latex import document, escape, render

HOSTILE = [
    r"\input{x}",
    "<script>",
    r"$ & # % _ ^ ~ { ^^5cinput",
    "}",
    "[1pt]",
    "*",
    r"x_{\end{document}}",
    "a^\\ b_% c^{_} d_{,+−} 2^é x_中",
    "two\n\nlines\x00",
    "\u0301é ψ̂ ǖ 中 😀 ſ ª ﬁ ₐ x_½ x^ℕ x_＼",
    "".join(map(chr, range(32, 1000))),
    "".join(map(chr, range(0x2000, 0x2300))),
]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (r"\input{x}", r"\textbackslash{}input\{x\}"),
        ("<b>", "$<$b$>$"),
        ("my_file.csv --to", r"my\_file.csv -{}-to"),
        ("+--+", "${+}{-}{-}{+}$"),
        ("g⁻¹ log₂n", "g${}^{{-}1}$ log${}_{2}$n"),
        ("F_{q,m} = -3", "F${}_{q,m}$ = ${-}$3"),
        ("Erdős é", r"Erd{[}U+0151]\allowbreak{}s \'{e}"),
    ],
)
def test_text_is_escaped_and_signs_are_typeset(text, expected):
    assert escape(text) == expected


def test_long_numbers_are_shortened():
    text = render([Table(["x"], [[Fraction(-(10**5000) - 7, 3)]]), Text("9" * 5000)])
    assert r"-\dfrac{100000\ldots000007" in text and "[5001 digits]" in text and len(text) < 500


def test_a_wide_long_table_is_cut_and_loses_no_cell():
    rows = [[f"r{i}", *(10**6 + 100 * i + j for j in range(30))] for i in range(50)]
    text = render([Table(["row", *map(str, range(30))], rows)])
    assert sorted(map(int, re.findall(r"\$([0-9]{7})\$", text))) == [x for row in rows for x in row[1:]]
    assert text.count("r49") == text.count(r"\begin{tabular}") // 2 > 1


@needs_latex
def test_any_text_compiles_as_text(tmp_path):
    blocks = [Heading(text) for text in HOSTILE] + [Text(text, text[:20]) for text in HOSTILE]
    blocks += [
        Table(HOSTILE[:2], [[text, text] for text in HOSTILE[:-2]]),
        Table(["empty"], []),
        Formula("x^2"),
    ]
    (tmp_path / "x.tex").write_text(r"\errmessage{the file was read}")
    assert "Output written" in pdflatex(document(blocks), tmp_path)


@needs_latex
def test_each_kind_of_certificate_and_a_result_compile_and_fit_the_page(tmp_path):
    proved = exactvc.prove("3.17", "3.12", up_to=3)
    sources = [
        exactvc.shatter(5, method="paper"),
        exactvc.shatter(2, "O2"),
        exactvc.decide(
            "S3", kernel=[1, 2, 0, 0, 0, 0], inputs=[[1, 2, 3]] * 14, on="points", labels="+-" * 7
        ),
        exactvc.decide(features=[[1, 2], [0, "1/3"]], at=[1, -2], pool="mean"),
        exactvc.approximate("S3", activation=[1, 0, 0, 2, 0, 0], layers="end", target=[1, 2, 3, 4, 5, 6]),
        *(exhibit.certificate for claim in proved.claims for exhibit in claim.audited.exhibits),
    ]
    texts = [exactvc.export(source, "latex").text for source in sources]
    bodies = [text.partition(r"\begin{document}")[2].removesuffix("\\end{document}\n") for text in texts]
    whole = proved.latex(whole=True)
    assert proved.latex() in whole and "U+" not in "".join([whole, *bodies])
    log = pdflatex(whole.replace(r"\end{document}", "".join(bodies) + r"\end{document}"), tmp_path)
    assert "Overfull" not in log


def test_a_description_shows_the_data_and_says_what_it_leaves_out():
    certificate = exactvc.shatter(5, "C1000", "walk").certificate
    blocks = describe(certificate, limit=8)
    kernel, inputs, biases = (block for block in blocks if isinstance(block, Table))
    assert (kernel.rows, len(inputs.header), len(biases.rows)) == ([[0, 1]], 6, 8)
    said = " ".join(block.text for block in blocks if isinstance(block, Text))
    assert "other 999 elements are 0" in said and "8 of the 32 labellings" in said


def test_a_wrong_certificate_is_not_described():
    certificate = exactvc.shatter(2).certificate
    certificate.evidence["biases"]["labels"].reverse()
    assert describe(certificate) == []
