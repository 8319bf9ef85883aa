"""Compressing and caching what the server sends: the page's scripts come to 3 MB."""

import gzip
from functools import lru_cache

from tornado.httputil import HTTPHeaders, HTTPServerRequest
from tornado.web import OutputTransform

TEXT_TYPES = ("text/", "application/javascript", "application/json", "image/svg")
CACHE_FOR_A_DAY = "public, max-age=86400"

_compressed_file = lru_cache(maxsize=32)(gzip.compress)


class Compression(OutputTransform):
    """Tornado's own would compress each script again for each visitor, on the event loop."""

    def __init__(self, request: HTTPServerRequest) -> None:
        self._is_file = "/static/" in request.path
        self._wanted = request.method == "GET" and "gzip" in request.headers.get(
            "Accept-Encoding", ""
        )
        self._chunks: list[bytes] = []

    def transform_first_chunk(
        self, status_code: int, headers: HTTPHeaders, chunk: bytes, finishing: bool
    ) -> tuple[int, HTTPHeaders, bytes]:
        is_text = status_code == 200 and headers.get("Content-Type", "").startswith(TEXT_TYPES)
        if self._is_file and status_code == 200:
            headers.setdefault("Cache-Control", CACHE_FOR_A_DAY)
        if is_text:
            headers.add("Vary", "Accept-Encoding")
        self._wanted &= is_text
        if self._wanted:
            headers["Content-Encoding"] = "gzip"
            headers.pop("Content-Length", None)
        return status_code, headers, self.transform_chunk(chunk, finishing)

    def transform_chunk(self, chunk: bytes, finishing: bool) -> bytes:
        if not self._wanted:
            return chunk
        self._chunks.append(chunk)
        if not finishing:
            return b""
        return (_compressed_file if self._is_file else gzip.compress)(b"".join(self._chunks), 6)
