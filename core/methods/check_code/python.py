"""The data and their distances in NumPy and SciPy. Each family adds its own run."""

from ...algorithms.dataset import Dataset
from ...language import _
from ...settings.items import Items
from ...settings.measures import MEASURES
from ...settings.records import Settings
from .code import DATA_FILE, CheckCode, commented, is_inline, number, numbers, yes_words

SCALINGS = {
    "minmax": ("X.min(axis=0)", "np.ptp(X, axis=0)"),
    "zscore": ("X.mean(axis=0)", "X.std(axis=0, ddof=1)"),
    "zscore-population": ("X.mean(axis=0)", "X.std(axis=0)"),
}
IMPORTS = {
    "scipy.cluster.hierarchy": ("fcluster", "linkage"),
    "scipy.spatial.distance": ("cdist", "pdist", "squareform"),
    "sklearn.cluster": ("DBSCAN", "KMeans"),
}
PACKAGES = {"scipy": "scipy", "sklearn": "scikit-learn"}


def finished(code: CheckCode, items: Items) -> CheckCode:
    """With what to install, the imports and the data before it."""
    used = {module: [name for name in names if f"{name}(" in code.text] for module, names in IMPORTS.items()}
    used = {module: names for module, names in used.items() if names}
    packages = dict.fromkeys(["numpy", *(PACKAGES[module.partition(".")[0]] for module in used)])
    code.lines[:0] = [
        "# " + _("To install what this needs: {command}", command=f"pip install {' '.join(packages)}"),
        "import numpy as np",
        *(f"from {module} import {', '.join(names)}" for module, names in used.items()),
        "",
        *_data(items),
        "",
    ]
    return code


def _table(dataset: Dataset) -> list[str]:
    """Code that leaves the data in `X`, as numbers."""
    if is_inline(dataset):
        cells = (
            [repr(cell) if isinstance(cell, str) else number(cell) for cell in row] for row in dataset.rows()
        )
        rows = [f"    [{', '.join(row)}]," for row in cells]
        lines = ["X = np.array([", *rows, f"], dtype={'object' if dataset.categories else 'float'})"]
    elif dataset.categories:
        words = """dtype=object, quotechar='"', comments=None, encoding="utf-8\""""
        lines = [f'X = np.loadtxt("{DATA_FILE}", delimiter=",", ndmin=2, {words})']
    else:
        lines = [f'X = np.loadtxt("{DATA_FILE}", delimiter=",", ndmin=2)']
    if not dataset.categories:
        return lines
    if dataset.binary is None:
        numbered = "np.unique(X[:, j], return_inverse=True)[1]"
    else:
        numbered = f"np.isin(X[:, j], {yes_words(dataset)})"
    return [
        *lines,
        commented(f"for j in {_categorical(dataset)}:", _("number the categories")),
        f"    X[:, j] = {numbered}",
        "X = X.astype(float)",
    ]


def _categorical(dataset: Dataset) -> str:
    is_all = len(dataset.categorical) == len(dataset.variables)
    return "range(X.shape[1])" if is_all else str(dataset.categorical)


def _data(items: Items) -> list[str]:
    lines = _table(items.dataset)
    if items.has_points and items.settings.scale != "none":
        shift, spread = SCALINGS[items.settings.scale]
        lines.append(f"spread = {spread}")
        if constant := items.scaled.constant.tolist():
            lines.append(commented(f"spread[{constant}] = np.inf", _("a constant variable becomes 0")))
        lines.append(f"X = (X - {shift}) / spread")
    if items.settings.cluster == "variables":
        lines.append(commented("X = X.T", _("cluster the variables")))
    labels = repr(list(items.labels)) if is_inline(items.dataset) else "range(1, len(X) + 1)"
    return [*lines, f"labels = {labels}"]


def with_distances(items: Items) -> CheckCode:
    """Code that leaves them in `d`."""
    code, settings = CheckCode(), items.settings
    if not items.has_variables:
        matrix = "X" if items.dataset.kind == "distances" else "1 - X"
        code.add(f"d = squareform({matrix}, checks=False)")
        return code
    weights = f"[{numbers(settings.weights)}]" if settings.weights else None
    fields = {"weights": weights, "categorical": _categorical(items.dataset)}
    code.add(items.measure.python.format(arguments=metric_arguments(settings), **fields))
    return code


def metric_arguments(settings: Settings) -> str:
    """For `pdist` and `cdist`."""
    arguments = MEASURES[settings.metric].scipy.format(p=number(settings.p))
    return f"{arguments}, w=[{numbers(settings.weights)}]" if settings.weights else arguments


def distances_in_python(items: Items) -> CheckCode:
    """For a method that SciPy lacks."""
    code = with_distances(items)
    code.add("print(squareform(d))")
    code.stop_short("SciPy", items.settings)
    return finished(code, items)
