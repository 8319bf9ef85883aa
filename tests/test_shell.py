"""The tools as commands, and what Python's own help says of the models."""

import csv
import inspect
import io
import json
import os
import pty
import pydoc
import re
import shlex
import subprocess
import sys
import warnings
from contextvars import copy_context
from pathlib import Path

import pytest

import wordtools as wt
from tests.screenshots import drawing
from wordtools import cli
from wordtools.background.task import Job
from wordtools.registry import DECLARATIONS
from wordtools.shell import progress

EMPTY_BOARD = "/".join(["15"] * 15)
WORDS = "stop pots spot crane react slate moist python dirty room angular lance pers"
public_tools = pytest.mark.parametrize(
    "tool", [tool for tool in DECLARATIONS if tool.is_public], ids=lambda tool: tool.name
)


@pytest.fixture
def run(capsys, monkeypatch):
    def run(line, terminal=False):
        monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
        with warnings.catch_warnings():
            copy_context().run(cli.main, shlex.split(line))
        return capsys.readouterr()

    return run


def test_every_format_has_the_models_rows(run):
    table = wt.WordSolver("langaur", min_length=5).results
    rows = table[~table.offensive].drop(columns="offensive").to_dict("records")
    line = "solve --min-length 5 langaur"
    assert json.loads(run(f"{line} --json").out) == rows
    texts = [{name: str(cell) for name, cell in row.items()} for row in rows]
    assert list(csv.DictReader(io.StringIO(run(f"{line} --csv").out))) == texts
    assert run(line).out.splitlines() == ["\t".join(row.values()) for row in texts]


def test_a_terminal_gets_a_short_table_with_a_heading(run):
    heading, first, *_, last = lines = run("solve langaur", terminal=True).out.splitlines()
    assert heading.split()[:3] == ["word", "length", "score"]
    assert first.split() == ["angular", "7", "8"]
    assert len(lines) == 22
    assert re.fullmatch(r"… and \d+ more; --top 0 shows all.", last)
    assert run("solve qqq", terminal=True).out == "Nothing found.\n"


def test_offensive_words_are_printed_only_on_request(run):
    assert "shit" not in run("solve this").out
    assert "shit" in run("solve this --offensive").out


def test_every_example_in_the_help_answers(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("words.txt").write_text(WORDS)
    Path("turn.png").write_bytes(drawing.saved(drawing.wheel(5).image))
    Path("games").mkdir()
    match = wt.ScrabbleMatch(seed=1, level="beginner")
    match.play("-")
    Path("games/one.gcg").write_text(match.to_gcg())
    for command in cli.ANSWERS.values():
        line = command.example.replace("$(cat turn.cgp)", f"{EMPTY_BOARD} RETAINS/ 0/0 0")
        short_list = " --words words.txt" if command.name == "compare" else ""
        assert json.loads(run(f"{line} --json --top 2{short_list}").out), line


def test_a_board_names_the_coachs_best_play(run):
    position = f"{EMPTY_BOARD} AEFGIOU/ 0/0 0"
    best = re.search(r"the best play is (.*) for", run(f"board '{position}' --top 1").err)[1]
    assert "finds none better" in wt.ScrabbleBoard(position, my_play=best).verdict


def test_long_text_is_wrapped_and_not_cut(run, monkeypatch):
    monkeypatch.setenv("COLUMNS", "30")
    lines = run("anagram classic --seed 3", terminal=True).out.splitlines()
    assert max(map(len, lines)) <= 30
    assert " ".join(lines[1:]).split()[1:] == wt.AnagramGame(seed=3).hint.split()


def test_wordles_rows_set_the_length_and_the_boards(run):
    best = wt.WordleAssistant([("planet", "BYBBGB")], length=6).suggestions.word[0]
    assert run("wordle planet.bybbgb").out.split()[0] == best
    rows = json.loads(run("boards slate.GGGGG.BYBBG moist.-.BBBBB --show candidates --json").out)
    assert {row["board"] for row in rows} == {1, 2}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solve r2d2", "2"),
        ("slove cat", "no command 'slove'"),
        ("solve cat --words absent.txt", "absent.txt"),
        ("solve cat --show plays", "Try results"),
        ("solve", "Try: wordtools solve langaur"),
        ("bee eaclnow --center e --show results,grid", "just one"),
        ("--words north-american solve cat", "before its options"),
        (f"board '{EMPTY_BOARD} CAT/' --my-play ZZZ", "ZZZ has no legal place"),
        ("wordle crane", "colours"),
        ("frequency 99", "99.* no length: .* at most 8"),
        ("read absent.png", "absent.png"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_printed(line, cause, run, capsys):
    with pytest.raises(SystemExit, match=f"^wordtools: .*{cause}"):
        run(line)
    assert capsys.readouterr().out == ""


def test_long_work_shows_progress_on_a_terminal_and_wipes_it(monkeypatch):
    ours, theirs = pty.openpty()
    monkeypatch.setattr(progress, "QUIET_SECONDS", -1)
    with os.fdopen(theirs, "w") as terminal, os.fdopen(ours, "rb", buffering=0) as screen:
        monkeypatch.setattr(sys, "stderr", terminal)
        assert progress.shown_job(Job(lambda progress: progress(0.5, "Counting") or 7)) == 7
        shown = b""
        while shown.count(b"\r") < 4:
            shown += screen.read(1000)
    assert re.fullmatch(rb"\r\[#{10} {10}\] Counting\r\r +\r", shown)


@pytest.mark.parametrize(
    ("line", "unused"),
    [("--help", "numpy"), ("--version", "numpy"), ("solve langaur", "pandas numba panel wordfreq")],
)
def test_a_command_loads_only_what_it_needs(line, unused):
    wt.WordSolver("langaur")
    command = [sys.executable, "-X", "importtime", "-m", "wordtools", *line.split()]
    ended = subprocess.run(command, capture_output=True, text=True, check=True)
    assert ended.stdout
    assert not set(unused.split()) & set(re.findall(r"\| +(\w+)\n", ended.stderr))


def test_a_closed_pipe_is_no_error():
    command = [sys.executable, "-m", "wordtools", "solve", "--pattern", "*"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 0


@public_tools
def test_help_describes_every_public_parameter_and_no_internal_one(tool):
    text = pydoc.render_doc(tool.model, renderer=pydoc.plaintext)
    assert "Internal" not in text
    arguments = inspect.signature(tool.model).parameters
    for name, parameter in tool.model.param.objects(instance=False).items():
        if name != "name":
            is_public = not parameter.doc.startswith("Internal")
            assert (f"|  {name}\n" in text) == is_public, name
            assert (name in arguments) == (is_public and not parameter.constant), name


@public_tools
def test_type_checkers_are_told_of_every_model(tool):
    name = tool.model_name
    assert re.search(rf"{tool.module} import \(?\s*{name} as {name}", inspect.getsource(wt))
    assert Path(wt.__file__).with_name("py.typed").exists()
