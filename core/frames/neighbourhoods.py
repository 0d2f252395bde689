"""All that lies within a radius of an object, in the run's own distance, as a shape on the plot."""

from collections.abc import Sequence

import numpy as np

from ..algorithms.dataset import Floats
from ..algorithms.distances import covariance
from ..algorithms.norms import norms
from ..settings.items import Items
from .overlay import Corner, is_flat

ANGLES = np.linspace(0, 2 * np.pi, 64, endpoint=False)  # among them, a square's and a diamond's corners
FAR = 30  # times the data's extent: beyond the edge of any plot
STRIP = 0.04  # half the height of an interval on a line, as a share of the extent


def neighbourhood_outlines(items: Items, objects: Sequence[int], radius: float) -> list[list[Corner]]:
    """Empty where the plot has other axes than the distance, or the distance has no simple shape."""
    if not is_flat(items):
        return []
    shapes = (_outline(items, items.points[index], radius) for index in objects)
    return [[(x, y) for x, y in shape.tolist()] for shape in shapes if shape is not None]


def _outline(items: Items, centre: Floats, radius: float) -> Floats | None:
    extent = float(np.ptp(items.points, axis=0).max() or np.abs(centre).max() or 1.0)
    if items.settings.metric == "cosine" and len(centre) == 2 and radius < 2:
        return _wedge(centre, radius, FAR * (extent + np.abs(items.points).max()))
    unit = _unit_ball(items)
    if unit is None:
        return None
    if len(centre) == 1:
        across, up = min(radius * unit.max(), FAR * extent), STRIP * extent
        left, right = centre[0] - across, centre[0] + across
        return np.array([(left, -up), (right, -up), (right, up), (left, up)])
    if items.weights is not None and items.power:  # a variable of weight 0 sets no bound
        scales = items.weights ** (1 / items.power)
        return centre + unit * radius / np.maximum(scales, radius / (FAR**2 * extent))
    return centre + unit * min(radius, FAR**2 * extent / np.abs(unit).max())


def _unit_ball(items: Items) -> Floats | None:
    """The corners at distance 1 from the origin. With two variables, it is before any weights."""
    metric, width = items.settings.metric, items.points.shape[1]
    directions = np.column_stack([np.cos(ANGLES), np.sin(ANGLES)]) if width == 2 else np.ones((1, 1))
    if metric == "mahalanobis":
        return directions @ np.linalg.cholesky(covariance(items.points)).T
    if items.power is None:
        return None
    weights = items.weights if width == 1 else None
    return directions / norms(directions, items.power, weights)[:, None]


def _wedge(centre: Floats, radius: float, reach: float) -> Floats:
    """1 − cos θ ≤ radius bounds only the angle at the origin."""
    angles = np.arctan2(centre[1], centre[0]) + np.arccos(1 - radius) * np.linspace(-1, 1, 9)
    return np.vstack([[0, 0], reach * np.column_stack([np.cos(angles), np.sin(angles)])])
