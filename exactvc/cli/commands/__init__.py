"""Each module declares one command's options, and passes them to the call of the same name."""
