"""What a reader should know about the data before any method runs on them."""

from collections.abc import Callable, Mapping

import numpy as np

from ..frames import markup
from ..frames.frame import Offer
from ..language import _, listing
from ..settings.items import Items
from ..settings.measures import usual_measure
from ..settings.records import term

NEARLY_ALL = 0.95


def constant_variable_notes(items: Items) -> list[str]:
    constant, measure = items.scaled.constant if items.has_points else (), items.measure
    # Among 0 and 1, or the sites of a sequence, constants are ordinary.
    if not len(constant) or items.settings.cluster != "objects" or measure.compares_values:
        return []
    names = listing(items.dataset.variables[column] for column in constant)
    all_zero = not items.points[:, constant].any()
    if not measure.constants_matter or (measure.ignores_zeros and all_zero):
        return [
            _("These variables are constant, so they have no effect on the distances: {names}.", names=names)
        ]
    return [_("These variables are constant, but they still affect every similarity: {names}.", names=names)]


def dominant_variable(items: Items) -> str | None:
    """The one that makes up nearly all of the distances, such as an income beside an age, or an id."""
    if not items.power or items.settings.scale != "none" or items.settings.cluster != "objects":
        return None
    centred = items.points - items.points.mean(axis=0)
    spreads = (centred / (np.abs(centred).max() or 1.0)).std(axis=0)
    spreads[items.scaled.constant] = 0.0
    # The mean squared difference of a variable is twice its variance. Higher powers only add to the lead.
    shares = spreads ** min(items.power, 2)
    if items.weights is not None:
        shares *= items.weights
    if np.count_nonzero(shares) < 2 or shares.max() < NEARLY_ALL * shares.sum():
        return None
    return items.dataset.variables[shares.argmax()]


def dominance_note(variable: str) -> str:
    return _(
        "“{name}” makes up nearly all of the distances, because its numbers vary much more than the others. "
        "Scale the variables so that all of them count. If it is not a measurement, leave it out.",
        name=variable,
    )


def advice(items: Items, fits: Callable[[Mapping[str, str]], bool]) -> tuple[str, list[Offer]]:
    """The first frame's note on the data, if any, and its offers. `fits` tries a change of settings."""
    if variable := dominant_variable(items):
        name = markup.word(variable)
        return dominance_note(name), [
            Offer(_("Scale the variables"), {"scale": "zscore"}),
            Offer(_("Leave out “{name}”", name=name), {"without": variable}),
        ]
    note, suited = _suited_measures(items)
    offers = [Offer(term("metric", metric), {"metric": metric}) for metric in suited]
    offers = [offer for offer in offers if fits(offer.change)]
    return (note, offers) if offers else ("", [])


def _suited_measures(items: Items) -> tuple[str, list[str]]:
    """Only until the user has chosen a measure."""
    dataset, metric = items.dataset, items.settings.metric
    if metric != usual_measure(dataset) or dataset.holds_sequences:
        return "", []
    if dataset.binary is not None:
        note = _(
            "These data are binary. Simple matching counts what both objects lack as agreement, "
            "and Jaccard leaves it out."
        )
        return note, [other for other in ("matching", "jaccard", "hamming") if other != metric]
    if metric == "matching":
        note = _(
            "These data are categories. Simple matching gives the share of the variables that differ, "
            "and Hamming gives their number."
        )
        return note, ["hamming"]
    return "", []
