"""One module for each command: arguments in, one public call, one view out."""
