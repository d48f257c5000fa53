"""One module for each level, with a `build` that gives its plan."""
