"""A visitor without a browser, who speaks Streamlit's protocol to a server on this machine."""

import asyncio
import json
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import requests
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.harness import Server

PATIENCE_SECONDS = 600
PLAYER = "dendrostep_embed"
ENDS = (ForwardMsg.FINISHED_SUCCESSFULLY, ForwardMsg.FINISHED_FRAGMENT_RUN_SUCCESSFULLY)


def _event(component: str, name: str, value: object) -> Any:
    events = json.dumps([{"event": name, "value": value}])
    return WidgetState(id=f"$$STREAMLIT_INTERNAL_KEY_{component}__events", json_trigger_value=events)


class Visitor:
    def __init__(self, server: Server, socket: ClientConnection, query: str) -> None:
        self.server, self.socket, self.query = server, socket, query
        self.session = ""
        self.deltas: list[Any] = []
        self.player_time = 0.0  # by `time.perf_counter`, when a player last came

    async def _receive(self) -> Any:
        data = await asyncio.wait_for(self.socket.recv(decode=False), PATIENCE_SECONDS)
        return ForwardMsg.FromString(data)

    async def run(self, *changed: Any, fragment: str = "") -> None:
        """One run of the page. `deltas` are what it drew; a traceback among them is an error."""
        request = BackMsg()
        request.rerun_script.query_string = self.query
        request.rerun_script.fragment_id = fragment
        request.rerun_script.widget_states.widgets.extend(changed)
        await self.socket.send(request.SerializeToString())
        while True:
            message = await self._receive()
            if message.HasField("new_session"):
                self.session, self.deltas = message.new_session.initialize.session_id, []
            elif message.HasField("delta"):
                self.deltas.append(message.delta)
                component = message.delta.new_element.bidi_component
                if component.component_name == PLAYER:
                    self.player_time = time.perf_counter()
                if component.id.endswith("-tab-fetch") and json.loads(component.json)["request"]:
                    request.rerun_script.widget_states.widgets.append(_event(component.id, "entries", {}))
                    await self.socket.send(request.SerializeToString())
            elif message.HasField("script_finished") and message.script_finished in ENDS:
                break
        if failures := self.drawn("exception"):
            raise RuntimeError(failures[0].message)

    def drawn(self, kind: str) -> list[Any]:
        return [getattr(delta.new_element, kind) for delta in self.deltas if delta.new_element.HasField(kind)]

    @property
    def player(self) -> Any:
        for component in self.drawn("bidi_component"):
            if component.component_name == PLAYER:
                return component
        raise RuntimeError(f"no player: {self.drawn('alert')}")

    async def press(self, label: str) -> None:
        """The button whose label begins so."""
        delta = next(delta for delta in self.deltas if delta.new_element.button.label.startswith(label))
        await self.run(
            WidgetState(id=delta.new_element.button.id, trigger_value=True), fragment=delta.fragment_id
        )

    async def open_tab(self, label: str) -> None:
        delta = next(delta for delta in self.deltas if delta.add_block.HasField("tab_container"))
        state = WidgetState(id=delta.add_block.tab_container.id, string_value=label)
        await self.run(state, fragment=delta.fragment_id)

    async def export(self) -> None:
        """Slides, with the dialog's defaults."""
        state = WidgetState(id=self.player.id, json_value="{}")
        await self.run(state, _event(self.player.id, "event", {"export": {}}))
        await self.press("Download")
        if not self.drawn("download_button"):
            raise RuntimeError(f"no file: {self.drawn('alert')}")

    async def upload(self, name: str, content: bytes) -> None:
        request = BackMsg()
        request.file_urls_request.session_id = self.session
        request.file_urls_request.file_names.append(name)
        await self.socket.send(request.SerializeToString())
        while not (message := await self._receive()).HasField("file_urls_response"):
            pass
        urls = message.file_urls_response.file_urls[0]
        await asyncio.to_thread(self._put, urls.upload_url, name, content)
        state = WidgetState(id=self.drawn("file_uploader")[0].id)
        state.file_uploader_state_value.uploaded_file_info.add(
            name=name, size=len(content), file_id=urls.file_id, file_urls=urls
        )
        await self.run(state)

    def _put(self, path: str, name: str, content: bytes) -> None:
        with requests.Session() as http:
            token = http.get(f"{self.server.url}/_stcore/health", timeout=60).cookies["_streamlit_xsrf"]
            headers = {"X-Xsrftoken": token or ""}
            http.put(
                self.server.url + path, files={"file": (name, content)}, headers=headers, timeout=60
            ).raise_for_status()


@asynccontextmanager
async def visiting(server: Server, query: str) -> AsyncIterator[Visitor]:
    address = f"{server.url.replace('http', 'ws')}/_stcore/stream"
    async with connect(
        address, max_size=None, open_timeout=PATIENCE_SECONDS, ping_interval=None, proxy=None
    ) as socket:
        visitor = Visitor(server, socket, query)
        await visitor.run()
        yield visitor
