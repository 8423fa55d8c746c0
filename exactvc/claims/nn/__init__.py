"""The claims of Biderman's paper on universal approximation, and the theorems that replace them."""
