"""The opponent: a stepper written the usual Streamlit way, with a rerun for each step.

It is meant to be fair: the clustering is cached, the charts keep their keys, and the tree is two traces.
`?n=150` sets the size; `?upload=1` is the usual upload-and-draw page instead.
"""

from typing import Any

import numpy as np
import pandas as pd
import plotly.graph_objects as go
import streamlit as st
from plotly.figure_factory import create_dendrogram
from scipy.cluster import hierarchy
from scipy.spatial.distance import cdist

NATURAL: dict[str, Any] = {"single": np.minimum, "complete": np.maximum}


@st.cache_resource
def run(count: int, method: str) -> dict[str, Any]:
    points = np.random.default_rng(count).normal(size=(count, 2))
    links = hierarchy.linkage(points, method)
    cells = np.pad(cdist(points, points), (0, count - 1))
    x = np.argsort(hierarchy.leaves_list(links)).astype(float).tolist()
    y, members = [0.0] * count, [[index] for index in range(count)]
    pairs = links[:, :2].astype(int).tolist()
    for node, (a, b) in enumerate(pairs, count):
        mean = np.average(cells[[a, b]], axis=0, weights=[len(members[a]), len(members[b])])
        cells[node] = cells[:, node] = NATURAL[method](cells[a], cells[b]) if method in NATURAL else mean
        x.append((x[a] + x[b]) / 2)
        y.append(links[node - count, 2])
        members.append(members[a] + members[b])
    return {"points": points, "pairs": pairs, "cells": cells, "x": x, "y": y, "members": members}


def branches(made: dict[str, Any], merges: range, colour: str) -> go.Scatter:
    x, y, across, up = made["x"], made["y"], [], []
    for merge in merges:
        (a, b), top = made["pairs"][merge], y[len(made["points"]) + merge]
        across += [x[a], x[a], x[b], x[b], None]
        up += [y[a], top, top, y[b], None]
    return go.Scatter(x=across, y=up, mode="lines", line_color=colour)


def stepper(count: int) -> None:
    method = st.sidebar.selectbox("Method", ["average", "single", "complete"])
    made, step = run(count, method), st.session_state.get("step", 0)
    with st.container(horizontal=True):
        for label, to in (("Back", max(0, step - 1)), ("Next", min(count - 2, step + 1))):
            st.button(label, key=label, on_click=st.session_state.update, args=({"step": to},))

    tree = go.Figure([branches(made, range(step), "grey"), branches(made, range(step, step + 1), "orange")])
    tree.update_layout(xaxis_range=[-1, count], yaxis_range=[0, 1.05 * made["y"][-1]])
    colours = np.where(np.isin(range(count), made["members"][count + step]), "orange", "grey")
    points = go.Figure(
        go.Scatter(x=made["points"][:, 0], y=made["points"][:, 1], mode="markers", marker_color=colours)
    )
    for column, name, figure in zip(st.columns(2), ("tree", "points"), (tree, points), strict=True):
        figure.update_layout(
            title=f"{method} {step}", height=300, showlegend=False, margin={"t": 40, "b": 20}
        )
        column.plotly_chart(figure, key=name)

    a, b = made["pairs"][step]
    alive = sorted(set(range(count + step)).difference(*made["pairs"][:step]))
    table = pd.DataFrame(made["cells"][np.ix_(alive, alive)], alive, alive)
    looks = pd.DataFrame("", alive, alive)
    looks.loc[[a, b], :] = looks.loc[:, [a, b]] = "background-color: bisque"
    st.dataframe(table.style.apply(lambda frame: looks, axis=None).format(precision=2), height=220)
    st.latex(rf"d(C_{{{a}}}, C_{{{b}}}) = {made['cells'][a, b]:.2f}")
    st.caption(f"{method} {step}")


def uploader() -> None:
    if upload := st.file_uploader("Table"):
        figure = create_dendrogram(pd.read_csv(upload).to_numpy(), linkagefun=hierarchy.single)
        st.plotly_chart(figure.update_layout(title="tree", width=1000, height=450))


if __name__ == "__main__":
    st.set_page_config(layout="wide")
    if "upload" in st.query_params:
        uploader()
    else:
        stepper(int(st.query_params.get("n", 8)))
