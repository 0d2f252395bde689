"""What `dendrostep.lesson` gives back."""

import operator
import os
import warnings
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray

from ..exports.formats import Direction
from ..exports.saving import save
from ..language import speaking
from .opened import OpenedSource
from .python_values import chosen, wrong_value


class SolvedLesson:
    """A finished run. In a notebook it shows as the player.

    The attributes are the fields of `dendrostep solve --json`, with None for one that this run lacks.
    Each is a copy, which you are free to change.
    """

    def __init__(self, opened: OpenedSource) -> None:
        self._opened = opened

    @property
    def labels(self) -> list[str]:
        """The objects' names."""
        return list(self._opened.result["labels"])

    @property
    def variables(self) -> list[str]:
        """The names of the columns that were used. A matrix has none."""
        return list(self._opened.result["variables"])

    @property
    def kind(self) -> str:
        """What `values` holds: "data", "distances" or "similarities"."""
        return self._opened.result["kind"]

    @property
    def values(self) -> NDArray[Any]:
        """As they were read, before any scaling. With categories, an array of numbers and words."""
        return np.array(self._opened.result["values"])

    @property
    def linkage(self) -> NDArray[np.float64] | None:
        """The tree in SciPy's format, a row for each merge: two nodes, the height and the size."""
        return self._array("linkage", float)

    @property
    def clusters(self) -> NDArray[np.intp] | None:
        """Each object's cluster, from 1 in order of first member; 0 is noise. A tree needs `k` or `cut`."""
        return self._array("clusters", np.intp)

    @property
    def silhouettes(self) -> NDArray[np.float64] | None:
        """Each object's silhouette, where there are `clusters`. NaN for noise, or with only one cluster."""
        widths = self._opened.silhouettes
        return None if widths is None else widths.copy()

    @property
    def centres(self) -> NDArray[np.float64] | None:
        """The final centroids or medoids, a row for each cluster, after any scaling."""
        return self._array("centres", float)

    @property
    def medoids(self) -> list[str] | None:
        """The label of each cluster's medoid, for k-medoids and PAM."""
        result = self._opened.result
        return list(result["medoids"]) if "medoids" in result else None

    @property
    def notes(self) -> list[str]:
        """How the data were read, and what to know about this run."""
        return list(self._opened.result["notes"])

    @property
    def frame_count(self) -> int:
        """How many frames the player has."""
        return len(self._opened.lesson.frames)

    def _array(self, field: str, dtype: type) -> NDArray[Any] | None:
        result = self._opened.result
        return np.array(result[field], dtype=dtype) if field in result else None

    def text(self) -> str:
        """The worked solution, as `dendrostep solve` prints it."""
        return self._opened.text()

    def save(
        self,
        path: str | os.PathLike[str],
        *,
        frames: int | Iterable[int] | str | None = None,
        tree: Direction | bool | None = None,
        questions: bool = False,
        template: str | os.PathLike[str] | None = None,
    ) -> None:
        """Write the lesson to a file. An existing file is replaced only once the new one is complete.

        Args:
            path: Ends in .pptx, .pdf, .html, .tex, .png, .svg, .gif, .xlsx, .csv or .nwk.
            frames: A frame's number from 0, several numbers, "all" or "key". By default a picture shows
                the last frame, and a long run is cut down to its key frames, with a warning.
            tree: "upright" (or True) or "sideways": the dendrogram alone, for .svg and .png.
            questions: In slides, put each question for the class before its answer.
            template: A .pptx or .potx file whose design the slides take.

        Raises:
            InputError: If the format cannot hold what is asked for, or the file cannot be written.
        """
        with speaking(self._opened.lang):
            target = _path("path", path)
            design = None if template is None else _path("template", template)
            if not isinstance(questions, bool | np.bool_):
                raise wrong_value("questions", questions)
            wanted = _frame_numbers(frames)
            direction = _direction(tree)
            exported = self._opened.exported(target, wanted, direction, None, bool(questions), design)
            save(target, exported.content)
        for note in exported.notes:
            warnings.warn(note, stacklevel=2)

    def __repr__(self) -> str:
        with speaking(self._opened.lang):
            return f"<Dendrostep lesson: {self._opened.solution.heading()}; n = {len(self.labels)}>"

    def _repr_html_(self) -> str:
        from ..exports.notebook import output

        with speaking(self._opened.lang):
            return output(self._opened.lesson, self._opened.reading_notes)


def _path(name: str, path: Any) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise wrong_value(name, path)
    return Path(os.path.expanduser(path))


def _frame_numbers(frames: Any) -> str | Sequence[int] | None:
    if frames is None or isinstance(frames, str | range):
        return frames
    try:
        return [operator.index(frame) for frame in (frames if np.iterable(frames) else [frames])]
    except TypeError:
        raise wrong_value("frames", frames) from None


def _direction(tree: Any) -> Any:
    if tree is None or tree is False:
        return None
    return "upright" if tree is True else chosen("tree", tree, get_args(Direction))
