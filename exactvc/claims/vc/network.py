"""Section 2: groups, convolution and the network."""

from exactvc.claims.evidence import bounds as cases
from exactvc.claims.evidence import worked
from exactvc.claims.model import Claim, Definition, Erratum
from exactvc.claims.printed import bound_steps as printed

DEFINITIONS = [
    Definition(
        "vc-2.1",
        "A symmetry group",
        "A group is a set with an associative product, an identity e, and an inverse for each element. The "
        "paper's groups also have a first-countable Hausdorff topology in which products and inverses are "
        "continuous; on a finite group that asks for nothing. `exactvc group` lists a group's elements.",
        r"(ab)c=a(bc),\qquad ae=ea=a,\qquad aa^{-1}=a^{-1}a=e",
    ),
    Definition(
        "vc-2.2",
        "An action",
        "A group acts on a set X when each element moves the points of X, and moving by h and then by g is "
        "the same as moving by gh. GAP and SymPy apply the left factor of a product first, so for their "
        "permutations exactvc moves a point by the inverse.",
        r"(gh)\cdot x=g\cdot(h\cdot x)",
    ),
    Definition(
        "vc-2.3",
        "An equivariant map",
        "A map between two sets on which a group acts is equivariant if moving its input by g moves its "
        "output by g, for every g.",
        r"f(g\cdot x)=g\cdot f(x)",
    ),
    Definition(
        "vc-2.4",
        "An equivariant network",
        "An equivariant network alternates equivariant linear maps, its layers, with a nonlinearity. The "
        "nonlinearity acts on each coordinate, after a bias that all coordinates of the layer share.",
        r"f=\rho_n\circ f_n\circ\cdots\circ\rho_1\circ f_1,\qquad\rho_i(x)=\rho(x+b_i)",
    ),
    Definition(
        "vc-2.5",
        "A feed-forward network",
        "A feed-forward network alternates affine maps, its layers, with a nonlinearity that acts on each "
        "coordinate. No symmetry is asked of it.",
        r"f=\rho\circ f_n\circ\cdots\circ\rho\circ f_1",
    ),
    Definition(
        "vc-2.8",
        "Convolution on a group",
        "The convolution of f with a kernel K has at x the integral of f(xh⁻¹)·K(h) over all h. On a finite "
        "group the integral is a sum. An input on a set with an origin y is first lifted to the group: its "
        "value at g is its value at g·y.",
        r"(f*K)(x)=\sum_{h\in G}f(xh^{-1})\,K(h)",
        worked.convolution,
    ),
    Definition(
        "vc-2.12",
        "The network with one fixed kernel",
        "Convolve the input with K, add the bias c1, apply ReLU, sum over the group, and add the bias c2. "
        "The label is + if the total is positive and − otherwise. H(K) holds these classifiers for all real "
        "c1 and c2, which are its only parameters.",
        r"H_{c_1,c_2}(f)=\mathrm{sign}\left(\sum_{x\in G}\max(0,\,(f*K)(x)+c_1)+c_2\right)",
        worked.classifier,
    ),
    Definition(
        "vc-shattering",
        "Shattering",
        "A class of classifiers shatters m inputs if each of the 2^m ways to label them + and − is given by "
        "some classifier of the class. For H(K), each labelling may have its own pair of biases.",
        r"\left|\{(H(f_1),\ldots,H(f_m)):H\in\mathcal{H}\}\right|=2^m",
        worked.shattered_pair,
    ),
    Definition(
        "vc-dimension",
        "The VC dimension",
        "The VC dimension of a class is the largest number of inputs that it shatters, and is infinite if "
        "there is no largest. One shattered set gives a lower bound. An upper bound must rule out every set.",
        r"\mathrm{VCdim}(\mathcal{H})=\sup\{m:\mathcal{H}\ \mathrm{shatters\ some}\ m\ \mathrm{inputs}\}",
        worked.shattered_pair,
    ),
]

CLAIMS = [
    Claim(
        "vc-2.6",
        "The Haar measure",
        "A compact group has a finite measure that left translation preserves, and it is unique up to a "
        "factor. On a finite group it is the counting measure.",
        r"\mu(gA)=\mu(A)",
        evidence=[cases.haar_measure],
        origin="cited",
        unchecked="Infinite compact groups, for which the paper cites a textbook.",
    ),
    Claim(
        "vc-2.10",
        "Equivariant layers are convolutions",
        "Each linear layer of a network is equivariant exactly when each is a convolution. The paper quotes "
        "this result as background, and no later proof uses it.",
        r"T(g\cdot f)=g\cdot T(f)\ \Leftrightarrow\ T(f)=f*K",
        evidence=[cases.layers],
        errata=[
            Erratum(
                "statement of 2.10",
                "false",
                "It asks only that the whole network be equivariant. One layer can scale the coordinates "
                "unevenly and the next undo it, and then neither is a convolution.",
                "Ask that each layer be equivariant, as Definition 2.4 does.",
                printed.rescaled_layers,
            )
        ],
        origin="cited",
        unchecked="Infinite groups, several channels, and layers between other sets than the group itself.",
    ),
    Claim(
        "vc-invariance",
        "The classifier is invariant",
        "Moving an input by an element of the group changes none of its labels, whatever the kernel and the "
        "biases are.",
        r"H_{c_1,c_2}(g\cdot f)=H_{c_1,c_2}(f)",
        evidence=[cases.invariance],
        unchecked="Infinite groups.",
        worked=worked.translates,
    ),
]
