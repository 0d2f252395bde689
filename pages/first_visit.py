"""What a browser fetches before it can show anything: compressed once, and named in the page itself."""

import gzip
import hashlib
import re
import threading
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import streamlit as st
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Match, Route
from starlette.types import ASGIApp, Receive, Scope, Send

from core.player.assets import compressed_script

STREAMLIT = Path(st.__file__).parent / "static"
# Streamlit asks for an element's script only once the server has sent that element.
FIRST_ELEMENTS = ("BidiComponent", "Html", "Selectbox", "PageLink", "ButtonGroup", "Button")
IMPORTED = re.compile(r'(?:from|import)"\./([^"]+)"')
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css"}
FOR_GOOD = "public, max-age=31536000, immutable"

_compressing = threading.Lock()  # a class that arrives at once would otherwise do it once each


class FirstVisitFiles:
    """Middleware, because Streamlit sends /static uncompressed and allows an app no routes there."""

    def __init__(self, app: ASGIApp, page_paths: Iterable[str]) -> None:
        self.app = app
        base = f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")
        self.routes = [
            *(Route(f"{base}/{path}", _page) for path in page_paths),
            Route(f"{base}/static/js/{{name}}", _streamlit_file),
            Route(f"{base}/static/css/{{name}}", _streamlit_file),
            Route("/{base:path}player/{version}.js", _own_script),
        ]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        ours = (route for route in self.routes if route.matches(scope)[0] is Match.FULL)
        await next(ours, self.app)(scope, receive, send)


@cache
def script_url() -> str:
    """Changes with the script, so browsers keep it. Relative, since a proxy may add any path."""
    return f"player/{hashlib.sha256(compressed_script()).hexdigest()[:12]}.js"


def _page(_request: Request) -> Response:
    with _compressing:
        return HTMLResponse(_page_text(), headers={"Cache-Control": "no-cache"})


@cache
def _page_text() -> str:
    page = (STREAMLIT / "index.html").read_text(encoding="utf-8")
    tags = [f'<script type="module" async src="./{script_url()}"></script>']
    for name in _first_scripts():
        if name not in page:
            tags.append(f'<link rel="modulepreload" crossorigin href="./static/js/{name}">')
    return page.replace("</head>", "\n".join([*tags, "</head>"]))


def _first_scripts() -> list[str]:
    """Those of the first page's elements, with all that they import."""
    folder = STREAMLIT / "static" / "js"
    names = [path.name for element in FIRST_ELEMENTS for path in folder.glob(f"{element}.*.js")]
    for name in names:  # the list grows meanwhile
        imported = IMPORTED.findall((folder / name).read_text(encoding="utf-8"))
        names.extend(other for other in dict.fromkeys(imported) if other not in names)
    return names


def _own_script(request: Request) -> Response:
    with _compressing:
        # While servers behind one address are being upgraded, one may be asked for another's version.
        is_own_version = request.url.path.endswith(script_url())
    return _gzipped(
        request, compressed_script(), "text/javascript", FOR_GOOD if is_own_version else "no-store"
    )


def _streamlit_file(request: Request) -> Response:
    path = _streamlit_files().get(request.path_params["name"])
    if path is None:
        return Response(status_code=404)
    with _compressing:
        content = _compressed(path)
    return _gzipped(request, content, MEDIA_TYPES[path.suffix], FOR_GOOD)


@cache
def _streamlit_files() -> dict[str, Path]:
    """By name, which has a hash of the content in it."""
    return {path.name: path for path in STREAMLIT.glob("static/*/*") if path.suffix in MEDIA_TYPES}


@cache  # all of them together come to about 7 MB
def _compressed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), compresslevel=6, mtime=0)


def _gzipped(request: Request, content: bytes, media_type: str, keeping: str) -> Response:
    headers = {"Cache-Control": keeping, "Vary": "Accept-Encoding"}
    if "gzip" not in request.headers.get("Accept-Encoding", ""):
        return Response(gzip.decompress(content), headers=headers, media_type=media_type)
    return Response(content, headers=headers | {"Content-Encoding": "gzip"}, media_type=media_type)
