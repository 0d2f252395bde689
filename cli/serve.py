"""`dendrostep`: start the app."""

import argparse
import errno
import os
import re
import socket
import sys
import threading
import time
import urllib.request
import webbrowser
from pathlib import Path

from core.language import InputError, _
from core.network import EVERY_INTERFACE, own_addresses

APP = Path(__file__).resolve().parent.parent / "app.py"
PORTS = range(8501, 9501)  # Windows reserves ports by the hundred


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 opens the app, with no login, to the network"
    )
    parser.add_argument("--port", type=int, help="default: the first free port from 8501")
    parser.add_argument(
        "--base-path", default="", metavar="PATH", help="behind a proxy that passes its path on to the app"
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.set_defaults(run=serve)


def serve(arguments: argparse.Namespace) -> None:
    """The running server takes Ctrl+C itself, and closes its connections first."""
    path = _base_path(arguments.base_path)
    port = _free_port(arguments.host, arguments.port)
    host = _local_name(arguments.host)
    url = f"http://{host}:{port}{path}"
    print(_("Dendrostep is at {address}. Ctrl+C stops it.", address=url), flush=True)
    if arguments.host in EVERY_INTERFACE:
        for address in own_addresses():
            print(_("Address for the class: {address}", address=f"http://{address}:{port}{path}"))
        print(_("There is no login: anyone who can reach this machine can use the app."), flush=True)
    if not arguments.no_browser and _has_desktop():
        threading.Thread(target=_open_when_ready, args=(url,), daemon=True).start()

    from streamlit.web.cli import main

    options = {
        "server.address": arguments.host,
        "server.port": port,
        "server.baseUrlPath": path,
        "server.headless": True,
        "browser.serverAddress": host,
        # Streamlit's own greeting would ask an outside service for this machine's public address.
        "logger.hideWelcomeMessage": True,
    }
    main(["run", str(APP), *(f"--{name}={value}" for name, value in options.items())])


def _base_path(given: str) -> str:
    """With one slash before each name, and none at the end."""
    names = [name for name in given.split("/") if name]
    if not all(re.fullmatch(r"(?!\.+$)[\w.~+@-]+", name, re.ASCII) for name in names):
        raise InputError(_("“{path}” is not a path. Give one such as /stats/dendrostep.", path=given))
    return "".join(f"/{name}" for name in names)


def _local_name(host: str) -> str:
    if host in EVERY_INTERFACE:
        return "localhost"
    return f"[{host}]" if ":" in host else host


def _free_port(host: str, wanted: int | None) -> int:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in PORTS if wanted is None else [wanted]:
        if not 0 < port < 65536:
            raise InputError(_("There is no port {port}. Choose one from 1 to 65535.", port=port))
        try:
            socket.create_server((host, port), family=family).close()
            return port
        except OSError as error:
            is_reserved = error.errno == errno.EACCES and wanted is None
            if error.errno != errno.EADDRINUSE and not is_reserved:
                raise InputError(
                    _(
                        "Cannot listen on {host}, port {port}: {reason}. Check --host and --port.",
                        host=host,
                        port=port,
                        reason=error.strerror,
                    )
                ) from None
    raise InputError(_("Port {port} is in use. Choose another with --port.", port=port))


def _has_desktop() -> bool:
    """Without one, Python would start a text browser in the server's terminal."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))


def _open_when_ready(url: str) -> None:
    """Under `st.App`, Streamlit opens no browser."""
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    while True:
        try:
            direct.open(f"{url}/_stcore/health", timeout=5).close()
            break
        except OSError:
            time.sleep(0.1)
    webbrowser.open(url)
