"""The run as a looping animation, slow enough to read."""

import io
from collections.abc import Iterator

from PIL import Image

from .formats import ExportJob, left_out
from .layout.slide import SlideLayout
from .layout.slide_page import Slide, SlidePage
from .png import pixels
from .slide_order import gap_slide

SCALE = 4 / 3  # 1280 × 720
FRAME_MS = 2500
LAST_MS = 5000


def write(job: ExportJob) -> bytes:
    drawings = map(SlidePage().drawing, _slides(job))
    images = (_indexed(pixels(drawing, SCALE)) for drawing in drawings)
    count = len(job.frames) + len(left_out(job.frames))
    durations = [FRAME_MS] * (count - 1) + [LAST_MS]
    file = io.BytesIO()
    next(images).save(
        file, "GIF", save_all=True, append_images=images, duration=durations, loop=0, optimize=False
    )
    return file.getvalue()


def _slides(job: ExportJob) -> Iterator[Slide]:
    layout = SlideLayout(job.lesson, job.frames, SlidePage(), job.window)
    gaps = left_out(job.frames)
    for index in job.each_frame():
        if index in gaps:
            yield gap_slide(layout, gaps[index])
        yield layout.slide(index)


def _indexed(image: Image.Image) -> Image.Image:
    """The fast quantiser averages near-whites, which would make the paper flicker."""
    indexed = image.quantize(256, Image.Quantize.FASTOCTREE)
    palette = indexed.getpalette() or []
    paper = indexed.getpixel((0, 0))
    assert isinstance(paper, int)
    palette[3 * paper : 3 * paper + 3] = (255, 255, 255)
    indexed.putpalette(palette)
    return indexed
