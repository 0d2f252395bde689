"""The data as they were read, and after scaling."""

from itertools import chain

from core.frames.columns import Column, page_listing
from core.language import _
from core.language.numbers import Digits
from core.settings.records import term
from pages.jobs.runs import ChosenRun
from pages.widgets.tables import show_listing

SCALED_DECIMALS = 4


def show_data(run: ChosenRun) -> None:
    items, settings = run.items, run.settings
    dataset = items.dataset
    heads = Column(_("Object"), dataset.labels)
    title = {
        "data": _("The data, as read"),
        "distances": _("The distances, as read"),
        "similarities": _("The similarities, as read"),
    }[dataset.kind]
    classes = [Column(_("Known class"), dataset.classes)] if dataset.classes else []
    as_read = map(
        Column, dataset.variables or dataset.labels, map(dataset.column, range(dataset.values.shape[1]))
    )
    show_listing(page_listing(title, heads, chain(classes, as_read)))
    if items.has_points and settings.scale != "none":
        digits = Digits(SCALED_DECIMALS if settings.decimals is None else settings.decimals)
        pairs = zip(dataset.variables, items.scaled.values.T, strict=True)
        columns = (Column(name, values, digits) for name, values in pairs)
        title = _("Scaled: {scaling}", scaling=term("scale", settings.scale))
        show_listing(page_listing(title, heads, columns))
