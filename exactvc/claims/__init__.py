"""For each statement, its prose and the builders of its certificates.

`vc`, `sharp` and `nn` hold the prose. `evidence` builds what supports a claim, and `printed` builds the
witnesses against the printed text.
"""
