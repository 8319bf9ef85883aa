"""A package, or the `tests` that spylls installs would be found in its place."""
