"""Keeps the browser and the server at one address when a quick second click crosses the first one's answer.

Streamlit sends the address with every request, and a new request stops the run before it. So the second
click would bring the old address back, or stop the first click before it had written the new one.
"""

import asyncio
from contextlib import suppress
from secrets import token_hex
from urllib.parse import parse_qsl, urlencode

from google.protobuf.message import DecodeError
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.PageInfo_pb2 import PageInfo

from pages.widgets.address import NAMING_DATA, changes_between, with_changes, without_frame

PATIENCE_SECONDS = 2  # a callback may wait for a worker, and the visitor must be able to leave it


class CrossingClicks:
    """Middleware, because only the connection sees the requests and the answers in their order."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            connection = _Connection(receive, send)
            receive, send = connection.receive, connection.send
        await self.app(scope, receive, send)


class _Connection:
    def __init__(self, receive: Receive, send: Send) -> None:
        self._receive, self._send = receive, send
        self.in_browser = ""  # its query, as far as is known
        self.unheard: dict[str, str] = {}  # the written queries that it may not have yet, by their receipts
        self.callbacks_done = asyncio.Event()
        self.callbacks_done.set()

    async def receive(self) -> Message:
        message = await self._receive()
        with suppress(DecodeError):  # Streamlit refuses it
            request = BackMsg.FromString(message.get("bytes") or b"")
            if request.HasField("rerun_script"):
                await self._wait_for_turn(request.rerun_script)
                await self._agree_on_address(request.rerun_script)
                return {**message, "bytes": request.SerializeToString()}
        return message

    async def _wait_for_turn(self, request: ClientState) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self.callbacks_done.wait(), PATIENCE_SECONDS)
        if request.fragment_id:  # it may be in line behind a long run, and writes no address
            self.callbacks_done.set()
        else:
            self.callbacks_done.clear()

    async def _agree_on_address(self, request: ClientState) -> None:
        # Writes come in order, so a receipt also stands for the writes before it.
        while self.unheard.keys() & request.cached_message_hashes:
            oldest = next(iter(self.unheard))
            self.in_browser = self.unheard.pop(oldest)
        before, self.in_browser = self.in_browser, request.query_string
        if not self.unheard:
            return
        *_earlier, written = self.unheard.values()
        request.query_string = joined(before, written, request.query_string)
        if request.query_string != written:  # which the browser would otherwise be left with
            write = ForwardMsg(page_info_changed=PageInfo(query_string=request.query_string))
            await self.send({"type": "websocket.send", "bytes": write.SerializeToString()})

    async def send(self, message: Message) -> None:
        answer = ForwardMsg.FromString(message.get("bytes") or b"")
        match answer.WhichOneof("type"):
            case "navigation":  # every page begins with it, and no fragment has it
                self.callbacks_done.set()
            case "page_info_changed":
                # A request lists the cacheable messages that the browser has, which serves as a receipt.
                answer.hash, answer.metadata.cacheable = token_hex(16), True
                self.unheard[answer.hash] = answer.page_info_changed.query_string
                message = {**message, "bytes": answer.SerializeToString()}
        await self._send(message)


def joined(before: str, written: str, asked: str) -> str:
    """The server and the browser have each changed the query `before`. The browser's change is the later.

    Settings belong to their data, so a side that names other data takes none from the other side.
    """
    old, ours, theirs = map(_address, (before, written, asked))
    changes = changes_between(old, theirs)
    if changes.keys() & NAMING_DATA:
        return asked
    if not changes or changes_between(old, ours).keys() & NAMING_DATA:
        return written
    return urlencode(with_changes(ours, changes))


def _address(query: str) -> dict[str, str]:
    return without_frame(dict(parse_qsl(query, keep_blank_values=True)))
