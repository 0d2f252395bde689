"""k-means in the three forms of the textbooks: batch, MacQueen's and transfer.

Ties: the lowest-numbered centre wins, except that in the transfer form an object moves only to a
centre that is strictly nearer.

The batch form works in any `Space`, so it is also the loop of k-medians and k-medoids.

Sources:
    Batch: S. P. Lloyd, "Least squares quantization in PCM", IEEE Trans. Information Theory 28 (1982).
    MacQueen's: J. MacQueen, "Some methods for classification and analysis of multivariate
        observations", Proc. Fifth Berkeley Symposium (1967).
    Transfer: R. A. Johnson and D. W. Wichern, "Applied Multivariate Statistical Analysis", chapter 12.
    Farthest first: T. F. Gonzalez, "Clustering to minimize the maximum intercluster distance" (1985).
    k-means++: D. Arthur and S. Vassilvitskii, "k-means++: the advantages of careful seeding", SODA (2007).
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeVar

import numpy as np

from .dataset import Floats, Ints
from .problems import Cause, Unanswerable
from .space import UNASSIGNED, MeanSpace, Space, State
from .ties import first_greatest, first_least, just_above

MOST_PASSES = 300
MOST_VISITS_KEPT = 20  # with more objects than this, only whole passes are recorded

Ending = Literal["settled", "cycle", "stopped"]
AnySpace = TypeVar("AnySpace", bound=Space)


def kmeans(
    space: AnySpace, start: State, one_pass: Callable[[AnySpace, State], Pass], most: int = MOST_PASSES
) -> KMeans:
    """Repeat a pass until one leaves the partition as it was.

    Args:
        space: The objects.
        start: From `space.state_of` a partition, `space.seeded_at` objects or `space.placed_at` positions.
        one_pass: `batch_pass`, `macqueen_pass` or `transfer_pass`.
        most: Stop after this many passes.

    >>> space = MeanSpace(np.array([[1.0], [2.0], [8.0], [10.0]]))
    >>> run = kmeans(space, space.seeded_at(np.array([0, 1])), batch_pass)
    >>> run.end.assignment.tolist(), run.end.centres.tolist()
    ([0, 0, 1, 1], [[1.5], [9.0]])
    """
    choose_seeds(space, len(start.centres), "first")  # refuses fewer distinct objects than clusters
    passes: list[Pass] = []
    states = [start]
    while not (ending := ending_of(states, most)):
        passes.append(one_pass(space, states[-1]))
        states.append(passes[-1].end)
    return KMeans(space, start, passes, ending)


def ending_of(states: Sequence[State], most: int) -> Ending | None:
    """Why a run ends here, if it does. `states` are the start and the end of each pass so far.

    A mean is the best centre only for Euclidean distances. With others, a run can go round in a cycle.
    """
    *earlier, last = states
    if earlier and np.array_equal(earlier[-1].assignment, last.assignment):
        return "settled"
    if any(map(last.equals, earlier)):
        return "cycle"
    return "stopped" if len(earlier) == most else None


def batch_pass(space: Space, state: State, refill: bool = True) -> Pass:
    """Assign every object to its nearest centre, then move every centre to the middle of its cluster.

    >>> space = MeanSpace(np.array([[1.0], [2.0], [8.0]]))
    >>> batch_pass(space, space.seeded_at(np.array([0, 1]))).end.centres.tolist()
    [[1.0], [5.0]]
    """
    squares = space.squares(state.centres)
    return move_centres(space, state, space.nearest(state.centres, squares), squares, refill)


def move_centres(
    space: Space, state: State, assignment: Ints, squares: Floats | None = None, refill: bool = True
) -> Pass:
    """The second half of a batch pass: move every centre to the middle of the objects that it was given.

    Args:
        state: The centres before the move. It is not changed, and neither is `assignment`.
        assignment: Each object's cluster.
        squares: The objects' squared distances to those centres, if they are at hand.
        refill: Whether an emptied cluster takes the object that is farthest from its own centre, as in
            scikit-learn. If not, its centre stays where it is, as in SciPy's `kmeans2`.

    >>> space = MeanSpace(np.array([[1.0], [2.0], [8.0]]))
    >>> done = move_centres(space, space.seeded_at(np.array([0, 1])), np.array([0, 0, 0]))
    >>> done.refills, done.end.centres.tolist()
    ([(2, 1)], [[1.5], [8.0]])
    """
    if squares is None:
        squares = space.squares(state.centres)
    k = len(state.centres)
    assignment = assignment.copy()
    refills = []
    to_refill = np.flatnonzero(np.bincount(assignment, minlength=k) == 0) if refill else ()
    for emptied in to_refill:
        has_company = np.bincount(assignment, minlength=k)[assignment] > 1
        misfit = np.where(has_company, squares[np.arange(len(squares)), assignment], -1.0)
        farthest = first_greatest(misfit)
        assignment[farthest] = emptied
        refills.append((farthest, int(emptied)))
    return Pass(squares, space.state_of(assignment, k, state.centres), all_at_once=True, refills=refills)


def macqueen_pass(space: MeanSpace, state: State) -> Pass:
    """Each object in turn joins the nearest centre, which moves towards it. The first pass skips the seeds.

    >>> space = MeanSpace(np.array([[0.0], [10.0], [2.0], [7.0]]))
    >>> macqueen_pass(space, space.seeded_at(np.array([0, 1]))).end.centres.tolist()
    [[1.0], [8.5]]
    """

    def visit(now: State, index: int, squares: Floats) -> None:
        macqueen_visit(space, now, index, int(first_least(squares)))

    waiting = np.flatnonzero(state.assignment == UNASSIGNED)
    return _one_by_one(space, state, waiting if len(waiting) else np.arange(space.count), visit)


def macqueen_visit(space: MeanSpace, state: State, index: int, cluster: int) -> State:
    """Object `index` joins `cluster`, whose centre gains 1 in mass and moves to the weighted mean.

    This changes `state` in place, and returns it. Pass `state.copy()` to keep the old one.

    >>> space = MeanSpace(np.array([[0.0], [10.0], [2.0]]))
    >>> after = macqueen_visit(space, space.seeded_at(np.array([0, 1])), 2, 0)
    >>> after.centres.tolist(), after.masses.tolist()
    ([[1.0], [10.0]], [2, 1])
    """
    state.assignment[index] = cluster
    state.masses[cluster] += 1
    state.centres[cluster] += (space.points[index] - state.centres[cluster]) / state.masses[cluster]
    return state


def transfer_pass(space: MeanSpace, state: State) -> Pass:
    """Each object in turn moves if another centre is nearer, and both centres are recomputed at once.

    >>> space = MeanSpace(np.array([[0.0], [9.0], [10.0], [11.0]]))
    >>> transfer_pass(space, space.state_of(np.array([0, 0, 1, 1]), 2)).end.assignment.tolist()
    [0, 1, 1, 1]
    """
    if not state.is_partition:
        return batch_pass(space, state)  # this form needs a partition to start from

    def visit(now: State, index: int, squares: Floats) -> None:
        nearest = first_least(squares)
        if just_above(squares[nearest]) < squares[now.assignment[index]]:
            transfer_visit(space, now, index, int(nearest))

    return _one_by_one(space, state, np.arange(space.count), visit)


def transfer_visit(space: MeanSpace, state: State, index: int, cluster: int) -> State:
    """Object `index` moves to `cluster`, and the centres of its old and new clusters are recomputed.

    A cluster's only member stays, even if another centre is at the same place.
    This changes `state` in place, and returns it. Pass `state.copy()` to keep the old one.

    >>> space = MeanSpace(np.array([[0.0], [9.0], [10.0], [11.0]]))
    >>> transfer_visit(space, space.state_of(np.array([0, 0, 1, 1]), 2), 1, 1).centres.tolist()
    [[0.0], [10.0]]
    """
    own = state.assignment[index]
    if cluster == own or state.masses[own] == 1:
        return state
    state.assignment[index] = cluster
    for changed in (own, cluster):
        members = np.flatnonzero(state.assignment == changed)
        state.centres[changed] = space.centre_of(members)
        state.masses[changed] = len(members)
    return state


def _one_by_one(space: Space, state: State, turns: Ints, visit: Callable[[State, int, Floats], None]) -> Pass:
    now = state.copy()
    squares = space.squares(state.centres)
    visits = []
    for index in turns.tolist():
        squares[index] = space.squares(now.centres, slice(index, index + 1))[0]
        visit(now, index, squares[index])
        if space.count <= MOST_VISITS_KEPT:
            visits.append((index, now.copy()))
    return Pass(squares, now, all_at_once=False, visits=visits)


FORMS: dict[str, Callable[[MeanSpace, State], Pass]] = {
    "kmeans-batch": batch_pass,
    "kmeans-macqueen": macqueen_pass,
    "kmeans-transfer": transfer_pass,
}


def choose_seeds(space: Space, k: int, how: str, seed: int = 0) -> Ints:
    """Choose k objects, no two at one place, as starting centres.

    Args:
        how: "first" or "random"; "farthest", where each seed after the first object is the one farthest
            from its nearest seed so far; or "kmeans++", where an object's chance is in proportion to the
            square of that distance.
        seed: Fixes the random draws.

    >>> choose_seeds(MeanSpace(np.array([[4.0], [4.0], [9.0]])), 2, "first").tolist()
    [0, 2]
    """
    random = np.random.RandomState(seed)  # NumPy keeps this stream fixed, so a link keeps its meaning
    nearest = np.full(space.count, np.inf)
    seeds: list[int] = []
    while len(seeds) < k:
        free = np.flatnonzero(nearest > 0)
        if not len(free):
            raise Unanswerable(Cause.TOO_FEW_DISTINCT, len(seeds), k)
        if how == "first" or (how == "farthest" and not seeds):
            seeds.append(int(free[0]))
        elif how == "farthest":
            seeds.append(first_greatest(nearest))
        else:
            chances = nearest[free] / nearest.max() if how == "kmeans++" and seeds else np.ones(len(free))
            seeds.append(int(random.choice(free, p=chances / chances.sum())))
        nearest = np.minimum(nearest, space.squares(space.at(np.array(seeds[-1:])))[:, 0])
    return np.array(seeds)


@dataclass(frozen=True, eq=False)
class Pass:
    squares: Floats  # objects × centres: squared distances as each object saw them in its turn
    end: State
    all_at_once: bool
    visits: list[tuple[int, State]] = field(default_factory=list)  # each object, and the state it left
    refills: list[tuple[int, int]] = field(default_factory=list)  # (object, the emptied cluster it got)


@dataclass(frozen=True, eq=False)
class KMeans:
    """A finished run."""

    space: Space
    start: State
    passes: list[Pass]
    ending: Ending

    @property
    def end(self) -> State:
        return self.passes[-1].end

    @property
    def empties_a_cluster(self) -> bool:
        """In any pass, whether or not the cluster is then refilled."""
        return any(one.refills or one.end.empty_clusters for one in self.passes)
