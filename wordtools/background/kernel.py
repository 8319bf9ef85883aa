"""The decorator for every numba kernel. Importing this loads numba."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from numba import njit
from numba.core import caching

from wordtools.background import kernel_cache


def kernel(function: Callable[..., Any] | None = None, /, **options: Any) -> Any:
    """`@kernel`, or `@kernel(inline="always")`: cached, and free of the interpreter's lock."""
    if function is None:
        return partial(kernel, **options)
    compiled = njit(nogil=True, **options)(function)
    compiled._cache = Cache(function)
    return compiled


class Locator(caching.InTreeCacheLocator):
    @classmethod
    def from_function(cls, function: Callable[..., Any], path: str) -> "Locator":
        locator = cls(function, path)
        locator._cache_path = str(kernel_cache.folder(function.__module__))
        return locator

    def get_source_stamp(self) -> None:
        """The folder's name already tells one version of the sources from another."""


class CacheFiles(caching.CompileResultCacheImpl):
    _locator_classes = [Locator]


class Cache(caching.FunctionCache):
    """A read-only folder is still read. What cannot be saved stays in memory."""

    _impl_class = CacheFiles

    def _guard_against_spurious_io_errors(self) -> suppress:
        return suppress(OSError)
