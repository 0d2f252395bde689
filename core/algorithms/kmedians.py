"""k-medians: the batch loop of k-means, with each centre at its cluster's median.

One variable at a time, the median has the least sum of absolute differences. So with Manhattan distances
no step can increase the cost. Of an even number of values, the median is midway between the middle two.

Source:
    P. S. Bradley, O. L. Mangasarian and W. N. Street, "Clustering via concave minimization", NIPS 9 (1997).

>>> from .kmeans import batch_pass, kmeans
>>> space = MedianSpace(np.array([[1.0], [2.0], [6.0], [20.0], [21.0]]), p=1)
>>> run = kmeans(space, space.seeded_at(np.array([0, 4])), batch_pass)
>>> run.end.centres.tolist(), space.cost(run.end)
([[2.0], [20.5]], 6.0)
"""

from typing import Any

import numpy as np

from .dataset import Floats, Ints
from .space import PointSpace


class MedianSpace(PointSpace):
    def centre_of(self, members: Ints, old: Any = None) -> Floats:
        ranked = np.sort(self.points[members], axis=0)  # several times quicker than `np.median`
        return (ranked[(len(members) - 1) // 2] + ranked[len(members) // 2]) / 2
