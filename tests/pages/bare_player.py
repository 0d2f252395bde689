"""The player with no Streamlit around it, which opens several times sooner.

For what the player draws and does by itself. Its size on the screen and its address need `open_app`.
"""

from urllib.parse import parse_qsl

from core.course.examples import FIRST_EXAMPLE
from core.player.assets import style
from core.player.packing import pack
from pages.first_visit import script_url
from tests.browsing import wait_for_player
from tests.support import taught

OPEN = """async ([url, packed]) => {
  const { use } = await import(url);
  await use("offline").openOffline(document.querySelector("main"), { packed, methods: [] });
}"""


def open_player(page, query=""):
    given = dict(parse_qsl(query))
    example, frame = given.pop("example", FIRST_EXAMPLE), given.pop("frame", 0)
    page.goto(f"/_stcore/health?frame={frame}")  # an empty page that can ask the server for the script
    page.set_content(f"<!doctype html><style>{style('player')}{style('header')}</style><main></main>")
    page.evaluate(OPEN, [f"/{script_url()}", pack(taught(example, **given))])
    return wait_for_player(page)
