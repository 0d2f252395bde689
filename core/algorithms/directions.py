"""k-means by direction: an object goes to the centroid with the largest cosine, or Pearson's r.

The centroids are plain means, as exercises on documents have them. No row is scaled to length 1 first.

>>> from .kmeans import batch_pass, kmeans
>>> space = DirectionSpace(np.array([[1.0, 0.0], [0.0, 1.0], [1.0, 9.0], [9.0, 2.0]]), metric="cosine")
>>> kmeans(space, space.seeded_at(np.array([0, 1])), batch_pass).end.assignment.tolist()
[0, 1, 1, 0]
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.spatial.distance import cdist

from .dataset import Floats, Ints
from .distances import directions
from .problems import Cause, Unanswerable
from .space import MeanSpace
from .ties import TOLERANCE


@dataclass(frozen=True, eq=False)
class DirectionSpace(MeanSpace):
    metric: str = "cosine"  # or "correlation"
    wide = None  # its distances are Euclidean

    def squares_between(self, places: Floats, centres: Floats) -> Floats:
        rows = directions(places, self.metric)
        try:
            columns = directions(centres, self.metric)
        except Unanswerable:
            raise Unanswerable(Cause.CENTRE_WITHOUT_DIRECTION) from None
        distances = cdist(rows, columns, "sqeuclidean") / 2  # 1 − s
        return np.where(distances < 1e-19, 0.0, distances) ** 2  # rows in proportion tie at 0

    def centre_of(self, members: Ints, old: Any = None) -> Floats:
        """Where the members cancel out, what rounding leaves is no direction."""
        centre = super().centre_of(members)
        size = np.abs(centre).max() if self.metric == "cosine" else np.ptp(centre)
        points = self.points[members]
        if size <= TOLERANCE * (np.abs(points) if self.metric == "cosine" else np.ptp(points, axis=1)).max():
            raise Unanswerable(Cause.CENTRE_WITHOUT_DIRECTION)
        return centre
