"""The definitions on which the VC paper's lemmas and the bounds are stated."""
