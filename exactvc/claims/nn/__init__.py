"""The claims of "Neural networks on groups", and the true theorems that replace its false ones."""
