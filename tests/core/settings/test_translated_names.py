"""A link that names an example's objects opens in every language."""

from itertools import product

import pytest

from core.course.examples import EXAMPLES
from core.language import LANGUAGES, InputError, speaking
from tests.support import solved


@pytest.mark.parametrize(("written_in", "opened_in"), list(product(LANGUAGES, repeat=2)))
@pytest.mark.parametrize("cluster", ["objects", "variables"])
def test_a_start_means_the_same_objects_in_any_language(written_in, opened_in, cluster):
    for name, example in EXAMPLES.items():
        if name in ("taxa", "one-dimension", "eight-points-printed"):  # no two numeric variables
            continue
        names = {}
        for lang in (written_in, opened_in):
            with speaking(lang):
                names[lang] = example.dataset.labels if cluster == "objects" else example.dataset.variables
        start = f"objects:{names[written_in][1]},{names[written_in][0]}"
        with speaking(opened_in):
            solution = solved(name, method="pam", metric="manhattan", cluster=cluster, start=start)
        assert solution.settings.start.labels == (names[opened_in][1], names[opened_in][0])


def test_a_name_from_no_language_is_refused():
    with speaking("uk"), pytest.raises(InputError, match="Pear"):
        solved("foods", method="kmeans-batch", start="objects:Apple,Pear")
