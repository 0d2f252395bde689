"""Record the README's animation from the real app: `python -m docs.record`."""

import io
import time
from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image, ImageOps
from playwright.sync_api import Page

from benchmarks.harness import ROOT, chromium, serving

LESSON = "/?example=foods"
TARGET = ROOT / "docs" / "player.gif"
WINDOW = (1180, 620)  # leaves the player as wide as a README on GitHub, so its text is not scaled down
MARGIN = 10
MOMENT_MS = 50
MOTION_MS = 350  # a little longer than the player's
START_MS, STEP_MS, END_MS = 800, 400, 2000  # how long a finished frame stays
COLOURS = 255


class Picture(NamedTuple):
    image: Image.Image
    milliseconds: int


def photograph(page: Page, milliseconds: int) -> Picture:
    image = Image.open(io.BytesIO(page.locator(".ds").screenshot())).convert("RGB")
    return Picture(ImageOps.expand(image, MARGIN, "white"), milliseconds)


def pictures(page: Page) -> Iterator[Picture]:
    """A screenshot is too slow to follow the motion, so the page's clock moves only between two."""
    player = page.locator(".ds[data-frame]")
    steps = int(player.get_attribute("data-frames") or 0) - 1
    page.wait_for_load_state("networkidle")
    page.clock.pause_at(time.time() + 5)
    yield photograph(page, START_MS)
    for step in range(1, steps + 1):
        page.keyboard.press("ArrowRight")
        for _moment in range(MOTION_MS // MOMENT_MS):
            page.clock.run_for(MOMENT_MS)
            yield photograph(page, MOMENT_MS)
        yield photograph(page, END_MS if step == steps else STEP_MS)


def save(recorded: list[Picture]) -> None:
    """With one palette and no dithering, a GIF stores only what changes."""
    width, height = recorded[0].image.size
    together = Image.new("RGB", (width, height * len(recorded)))
    for place, picture in enumerate(recorded):
        together.paste(picture.image, (0, place * height))
    palette = together.quantize(COLOURS)
    first, *rest = (picture.image.quantize(palette=palette, dither=Image.Dither.NONE) for picture in recorded)
    durations = [picture.milliseconds for picture in recorded]
    first.save(TARGET, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)


def main() -> None:
    with serving() as server, chromium() as browser:
        page = browser.new_page(viewport={"width": WINDOW[0], "height": WINDOW[1]}, locale="en-GB")
        page.clock.install()
        page.goto(server.url + LESSON)
        save(list(pictures(page)))
    print(f"{TARGET}: {TARGET.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
