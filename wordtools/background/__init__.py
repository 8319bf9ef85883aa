"""Work that must not hold up the page: worker processes, and compiling kernels."""
