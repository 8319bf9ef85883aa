from benchmarks.solver_puzzles import (
    bee_accuracy,
    jumble_accuracy,
    last_slot_accuracy,
    read,
    wordscapes_accuracy,
)
from tests.reference import reference


def test_wordscapes_answers_are_found_and_come_first():
    recall, precision = wordscapes_accuracy(read(reference("puzzles/wordscapes.jsonl")))
    assert recall >= 99.9
    assert precision >= 84


def test_bee_answers_are_found_and_come_first():
    recall, precision = bee_accuracy(read(reference("puzzles/bee.jsonl")))
    assert recall >= 98.5
    assert precision >= 88


def test_the_last_wordscapes_slot_is_the_first_result():
    assert last_slot_accuracy(read(reference("puzzles/wordscapes.jsonl"))) >= 95


def test_a_jumbles_answer_comes_first():
    assert jumble_accuracy(read(reference("puzzles/jumble.jsonl"))) >= 80
