"""A drawing for a page whose width is not known."""

from collections.abc import Sequence

from .layout.drawing import Drawing
from .svg import stretching_svg

SQUEEZE = 0.92  # the page's font is narrower than the layout's, so a drawing fits in less than its width


def widest_that_fits(drawings: Sequence[Drawing]) -> str:
    """One picture at several widths, narrowest first. The server cannot know which the visitor needs."""
    rules = [".svg-widths { container-type: inline-size } .svg-widths > div + div { display: none }"]
    for drawing in drawings[1:]:
        own = f'[data-width="{drawing.width:.0f}"]'
        rules.append(
            f"@container (width >= {SQUEEZE * drawing.width:.0f}px) {{"
            f" .svg-widths > {own} {{ display: block }} .svg-widths > :has(~ {own}) {{ display: none }} }}"
        )
    versions = [f'<div data-width="{one.width:.0f}">{stretching_svg(one)}</div>' for one in drawings]
    return f'<style>{" ".join(rules)}</style><div class="svg-widths">{"".join(versions)}</div>'
