"""Work that must not hold up the page: threads, worker processes and compiled kernels."""
