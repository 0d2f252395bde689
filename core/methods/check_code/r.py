"""The data and their distances in R. Each family adds its own run."""

from ...algorithms.dataset import Dataset
from ...language import _
from ...settings.items import Items
from .code import DATA_FILE, CheckCode, commented, is_inline, number, numbers, yes_words

SCALINGS = {
    "minmax": ("apply(x, 2, min)", "apply(x, 2, max) - apply(x, 2, min)"),
    "zscore": ("colMeans(x)", "apply(x, 2, sd)"),
    "zscore-population": ("colMeans(x)", "apply(x, 2, sd) * sqrt(1 - 1 / nrow(x))"),
}


def finished(code: CheckCode) -> CheckCode:
    """With what to install before it."""
    if "cluster::" in code.text:
        needs = _("To install what this needs: {command}", command='install.packages("cluster")')
    else:
        needs = _("This needs no package beyond R itself.")
    code.lines.insert(0, f"# {needs}")
    return code


def with_distances(items: Items) -> CheckCode:
    """Code that leaves them in `d`."""
    code = with_data(items)
    if items.has_variables:
        settings = items.settings
        weights = f"c({numbers(settings.weights)})" if settings.weights else "rep(1, ncol(x))"
        code.add(
            items.measure.r.format(
                p=number(settings.p), weights=weights, categorical=_categorical(items.dataset)
            )
        )
    else:
        code.add("d <- as.dist(x)" if items.dataset.kind == "distances" else "d <- as.dist(1 - x)")
    return code


def distances_in_r(items: Items) -> CheckCode:
    """For a method that R lacks."""
    code = with_distances(items)
    code.add("print(d)")
    code.stop_short("R", items.settings)
    return finished(code)


def _string(text: str) -> str:
    def escaped(character: str) -> str:
        if character in '\\"':
            return "\\" + character
        # R's strings cannot hold a NUL.
        return character if character.isprintable() else f"\\U{ord(character) or 0xFFFD:08x}"

    return f'"{"".join(map(escaped, text))}"'


def _categorical(dataset: Dataset) -> str:
    if len(dataset.categorical) == len(dataset.variables):
        return "seq_len(ncol(x))"
    return f"c({numbers(column + 1 for column in dataset.categorical)})"


def _table(dataset: Dataset) -> list[str]:
    """Code that leaves the data in `x`, as numbers."""
    if is_inline(dataset):
        cells = (
            [_string(cell) if isinstance(cell, str) else number(cell) for cell in row]
            for row in dataset.rows()
        )
        lines = ["x <- rbind(", ",\n".join(f"  c({', '.join(row)})" for row in cells), ")"]
    else:
        words = (
            ', colClasses = "character", na.strings = "", encoding = "UTF-8"' if dataset.categories else ""
        )
        lines = [f'x <- unname(as.matrix(read.csv("{DATA_FILE}", header = FALSE{words})))']
    if not dataset.categories:
        return lines
    if dataset.binary is None:
        numbered = "factor(x[, j])"
    else:
        numbered = f"x[, j] %in% c({', '.join(map(_string, yes_words(dataset)))})"
    numbering = f"for (j in {_categorical(dataset)}) x[, j] <- as.integer({numbered})"
    return [*lines, commented(numbering, _("number the categories")), 'storage.mode(x) <- "double"']


def with_data(items: Items) -> CheckCode:
    """Code that leaves them, scaled and weighted, in `x`."""
    code, settings = CheckCode(), items.settings
    code.add(*_table(items.dataset))
    if items.has_points and settings.scale != "none":
        shift, spread = SCALINGS[settings.scale]
        code.add(f"spread <- {spread}")
        if len(constant := items.scaled.constant):
            code.add(
                commented(f"spread[c({numbers(constant + 1)})] <- Inf", _("a constant variable becomes 0"))
            )
        code.add(f"x <- scale(x, {shift}, spread)")
    if settings.cluster == "variables":
        code.add(commented("x <- t(x)", _("cluster the variables")))
    labels = f"c({', '.join(map(_string, items.labels))})" if is_inline(items.dataset) else "seq_len(nrow(x))"
    code.add(f"rownames(x) <- {labels}", "")
    if settings.weights and items.power:
        power = number(items.power)
        code.add(f'x <- sweep(x, 2, c({numbers(settings.weights)})^(1 / {power}), "*")')
    return code
