"""The order in which one connection's requests reach Streamlit."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from pages import crossing

WRITE = ForwardMsg(page_info_changed={"query_string": "k=3"})
PAGE_BEGINS = ForwardMsg(navigation={})
FRAGMENT_RUN = (ForwardMsg(new_session={}), ForwardMsg(delta={}), ForwardMsg(script_finished=0))


def request(query, receipts=()):
    return BackMsg(
        rerun_script={"query_string": query, "cached_message_hashes": receipts}
    ).SerializeToString()


def serve(frames, app):
    """`app` gets the middleware's two ends, for a browser that has sent these frames already."""
    waiting = list(frames)

    async def from_browser():
        return {"type": "websocket.receive", "bytes": waiting.pop(0)}

    async def to_browser(_message):
        pass

    async def streamlit(_scope, receive, send):
        async def take():
            return (await receive())["bytes"]

        async def answer(message):
            await send({"type": "websocket.send", "bytes": message.SerializeToString()})
            for _turn in range(10):  # whatever can go on now does
                await asyncio.sleep(0)

        await app(take, answer)

    serving = crossing.CrossingClicks(streamlit)({"type": "websocket"}, from_browser, to_browser)
    with ThreadPoolExecutor() as threads:  # Playwright keeps a loop running in this one
        threads.submit(asyncio.run, serving).result()


def test_a_request_waits_for_the_callbacks_of_the_one_before(monkeypatch):
    monkeypatch.setattr(crossing, "PATIENCE_SECONDS", 600)

    async def app(take, answer):
        await take()
        second = asyncio.create_task(take())
        for message in (*FRAGMENT_RUN, WRITE):
            await answer(message)
        assert not second.done()
        await answer(PAGE_BEGINS)
        assert second.result() == request("k=3")

    serve([request("k=2&frame=4"), request("k=2&frame=5")], app)


def test_a_link_to_the_address_before_stands_once_the_browser_has_the_write(monkeypatch):
    monkeypatch.setattr(crossing, "token_hex", lambda _length: "receipt")

    async def app(take, answer):
        await take()
        for message in (WRITE, PAGE_BEGINS):
            await answer(message)
        assert await take() == request("k=2", ["receipt"])

    serve([request("k=2"), request("k=2", ["receipt"])], app)


def test_a_callback_that_does_not_end_can_be_left(monkeypatch):
    monkeypatch.setattr(crossing, "PATIENCE_SECONDS", 0)

    async def app(take, _answer):
        assert [await take(), await take()] == [request("k=2"), request("k=3")]

    serve([request("k=2"), request("k=3")], app)


def test_what_is_no_request_reaches_streamlit_as_it_is():
    frames = [b"\xff\xff", BackMsg(stop_script=True).SerializeToString(), None]

    async def app(take, _answer):
        assert [await take() for _frame in frames] == frames

    serve(frames, app)


@pytest.mark.parametrize(
    ("before", "written", "asked", "expected"),
    [
        ("k=2", "k=2&metric=manhattan", "k=2&frame=5", "k=2&metric=manhattan"),
        ("k=2", "k=2&metric=manhattan", "k=3", "k=3&metric=manhattan"),
        ("k=2", "k=2&metric=manhattan", "cut=1.5", "metric=manhattan&cut=1.5"),
        ("k=2", "k=4", "k=3", "k=3"),
        ("example=iris", "example=chaining", "example=iris&k=30", "example=chaining"),
        ("example=iris", "example=iris&k=30", "example=chaining&frame=3", "example=chaining&frame=3"),
        ("example=iris", "data=own", "example=chaining", "example=chaining"),
    ],
)
def test_both_changes_hold_unless_one_names_other_data(before, written, asked, expected):
    assert crossing.joined(before, written, asked) == expected
