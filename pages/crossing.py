"""Keeps the browser and the server at one address when a quick second click crosses the first one's answer.

Streamlit sends the address with every request, and a new request stops the run before it. So the second
click would bring the old address back, or stop the first click before it had written the new one.
"""

import asyncio
from contextlib import suppress
from secrets import token_hex
from urllib.parse import parse_qsl

from google.protobuf.message import DecodeError
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.PageInfo_pb2 import PageInfo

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
        self.query = ""  # of the latest request or write
        self.overwritten: list[dict[str, str]] = []  # by writes that the browser may not have yet
        self.receipt = ""  # of the latest write
        self.has_run_begun = False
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
        if not request.fragment_id:  # a fragment may be in line behind a long run, and writes no address
            self.has_run_begun = False
            self.callbacks_done.clear()

    async def _agree_on_address(self, request: ClientState) -> None:
        # The player sends its changes as Back does, and repeats them itself if a write crosses them.
        if self.receipt in request.cached_message_hashes or request.is_history_navigation:
            self.overwritten.clear()
        if _address(request.query_string) in self.overwritten:
            request.query_string = self.query
        elif self.overwritten:  # a link, whose address the write is about to replace in the browser
            again = ForwardMsg(page_info_changed=PageInfo(query_string=request.query_string))
            await self.send({"type": "websocket.send", "bytes": again.SerializeToString()})
        self.query = request.query_string

    async def send(self, message: Message) -> None:
        answer = ForwardMsg.FromString(message.get("bytes") or b"")
        match answer.WhichOneof("type"):
            case "new_session":
                self.has_run_begun = True
            case "delta" | "script_finished" if self.has_run_begun:
                self.callbacks_done.set()
            case "page_info_changed":
                self._note_write(answer)
                message = {**message, "bytes": answer.SerializeToString()}
        await self._send(message)

    def _note_write(self, write: ForwardMsg) -> None:
        """A request lists the cacheable messages that the browser has, so it tells whether this one came."""
        self.overwritten.append(_address(self.query))
        self.query = write.page_info_changed.query_string
        self.receipt = write.hash = token_hex(16)
        write.metadata.cacheable = True


def _address(query: str) -> dict[str, str]:
    return {name: value for name, value in parse_qsl(query) if name != "frame"}
