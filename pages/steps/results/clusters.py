"""Who is in each cluster, what the clusters are like, and how they match the known classes."""

from pages.jobs.result_tabs import cluster_tables
from pages.jobs.runs import ChosenRun
from pages.widgets.tables import say, show_listing
from pages.widgets.waiting import from_solution


def show_clusters(run: ChosenRun) -> None:
    for part in from_solution(run, cluster_tables):
        if isinstance(part, str):
            say([part])
        else:
            show_listing(part)
