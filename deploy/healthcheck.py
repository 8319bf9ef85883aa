"""Exits with 0 if this container's server answers."""

import os
from http.client import HTTPConnection

prefix = f"/{os.environ.get('WORDTOOLS_PREFIX', '').strip('/')}".rstrip("/")
port = os.environ.get("WORDTOOLS_PORT") or os.environ.get("PORT") or 5006
connection = HTTPConnection("127.0.0.1", int(port), timeout=4)
connection.request("GET", f"{prefix}/liveness")
raise SystemExit(connection.getresponse().status != 200)
