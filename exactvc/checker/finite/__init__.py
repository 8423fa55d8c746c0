"""Definition 2.12 on a finite group: everything that a `shattered` certificate rests on."""
