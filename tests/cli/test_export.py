import base64
import gzip
import json
import re
from itertools import pairwise
from pathlib import Path

import pytest
from pptx import Presentation

from cli.main import run
from core import lesson
from core.exports.formats import FORMATS, default_frames, export, formats_for
from tests.support import taught


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("option", "titles"),
    [
        ("--frame=0", ["The first matrix"]),
        ("--frames=6-7", ["Everything is in one cluster", "Result: 2 clusters"]),
    ],
)
def test_frames_count_from_zero(option, titles):
    assert run(["export", "four-points", option, "-o", "deck.PPTX"]) == 0
    assert [slide.shapes.title.text for slide in Presentation("deck.PPTX").slides] == titles
    assert [path.name for path in Path().iterdir()] == ["deck.PPTX"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("four-points -o old.docx", ".pptx"),
        ("four-points --frame 8 -o old.png", "0 to 7"),
        ("four-points --frame -1 -o old.png", "0 to 7"),
        ("four-points --frames 0-999999999 -o old.pdf", "0 to 7"),
        ("four-points --frames 3-1 -o old.pdf", "not a range"),
        ("four-points --frames all -o old.svg", "one frame"),
        ("four-points --frame 1 -o old.csv", "not frames"),
        ("four-points --tree upright -o old.pdf", ".svg or .png"),
        ("four-points --questions -o old.pdf", "for slides"),
        ("four-points --template missing.potx -o old.pptx", "Cannot read the template"),
        ("four-points --template old.pptx -o old.pptx", "the template itself"),
        ("kmeans-six -o old.nwk", "no tree"),
        ("kmeans-six --tree sideways -o old.png", "no tree"),
    ],
)
def test_a_refusal_names_its_cause_and_keeps_the_old_file(arguments, cause, capsys):
    old = Path(arguments.split()[-1])
    old.write_text("kept")
    assert run(["export", *arguments.split()]) == 1
    assert cause in capsys.readouterr().err
    assert old.read_text() == "kept" and list(Path().iterdir()) == [old]


def test_the_command_and_the_library_take_questions_and_a_template():
    Presentation().save("ours.pptx")
    assert (
        run(["export", "four-points", "--frame=1", "--questions", "--template=ours.pptx", "-o", "a.pptx"])
        == 0
    )
    lesson("four-points").save("b.pptx", frames=1, questions=True, template="ours.pptx")
    for deck in map(Presentation, ["a.pptx", "b.pptx"]):
        assert deck.slide_width * 3 == deck.slide_height * 4
        assert deck.slides[0].shapes.title.text == "Which two clusters merge next?"


def test_the_offline_lesson_holds_the_key_frames_and_notes_the_gap():
    assert run(["export", "iris", "--frames=key", "-o", "iris.html"]) == 0
    packed = re.search(r'"packed": "(.*?)"', Path("iris.html").read_text(encoding="utf-8"))[1]
    show = json.loads(gzip.decompress(base64.b64decode(packed)))
    shown = [frame for (frame,) in show["positions"]]
    assert shown == default_frames(taught("iris"), FORMATS["pptx"])
    ((before, after),) = (pair for pair in pairwise(shown) if pair[1] > pair[0] + 1)
    notes = show["lessons"][0]["frames"][after]["notes"]
    assert notes[0]["text"] == f"Frames {before + 1}–{after - 1} are left out"


def test_the_source_is_never_overwritten(capsys):
    data = Path("data.csv")
    data.write_text("name,x\na,1\nb,2\nc,4\n")
    assert run(["export", "data.csv", "-o", str(data.resolve())]) == 1
    assert "data file itself" in capsys.readouterr().err
    assert data.read_text().startswith("name,x")


@pytest.mark.parametrize("name", ["missing/tree.nwk", "folder.nwk"])
def test_a_place_that_cannot_be_written_is_named(name, capsys):
    Path("folder.nwk").mkdir()
    assert run(["export", "four-points", "-o", name]) == 1
    assert "Cannot write" in capsys.readouterr().err
    assert [path.name for path in Path().rglob("*")] == ["folder.nwk"]


def test_a_long_run_is_cut_to_whole_steps_and_says_so():
    lesson = taught("iris")
    chosen = default_frames(lesson, FORMATS["pptx"])
    kinds = [lesson.frames[index].kind for index in chosen]
    assert len(chosen) < 40 and kinds == ["start", *["find", "merge"] * (len(chosen) // 2 - 1), "end"]
    assert f"{len(chosen)} of 300 frames" in export(lesson, "tex").notes[0]
    assert not export(lesson, "tex", chosen).notes


@pytest.mark.parametrize("example", ["inversion", "kmeans-abcd"])
def test_every_format_reports_progress_to_the_end(example):
    lesson = taught(example)
    for one in formats_for(lesson.dendrogram is not None):
        shares = []
        assert export(lesson, one.ending, progress=shares.append).content
        assert shares == sorted(shares) and shares[-1] == 1
