#!/bin/sh
set -e
# numba ignores a cache that it cannot write to, and the image may be read-only but for /tmp.
mkdir -p "$NUMBA_CACHE_DIR"
cp -R /opt/kernels/. "$NUMBA_CACHE_DIR"
exec wordtools --no-browser "$@"
