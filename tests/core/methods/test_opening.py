"""An opening stands in for its whole story."""

import json

import numpy as np
import pytest

from core.methods import FAMILIES
from core.player.payload import encode
from tests.support import solved, table

METHODS = [method for family in FAMILIES if family.has_opening for method in family.methods]


def first_frame(story):
    sent = json.loads(encode(story, ""))
    frame = sent["frames"][0]
    return frame, [[sent["cells"][cell] for cell in row] for row in frame["table"]["cells"]]


@pytest.mark.parametrize(
    ("count", "given"),
    [
        *((30, {"method": method}) for method in METHODS),
        (2, {"method": "diana"}),
        (60, {"method": "diana", "k": 3}),
        (40, {"method": "single", "ties": "together"}),
        (1002, {"method": "diana"}),
        (1002, {"method": "complete"}),
    ],
)
def test_the_same_first_frame_and_the_same_number_of_frames(count, given):
    solution = solved(table(np.random.default_rng(count).integers(0, 40, (count, 3))), **given)
    opening, whole = solution.opening(), solution.story()
    assert opening.frame_count == whole.frame_count == len(whole.frames)
    assert first_frame(opening) == first_frame(whole)
    assert opening.jumps == whole.jumps
    assert len(opening.frames) <= 150
