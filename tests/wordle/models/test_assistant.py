import queue

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.wordle import oracle
from tests.wordle.oracle import words_of
from wordtools import Lexicon, WordleAssistant
from wordtools.background.task import Task

CRANE = [("crane", "BYBBG")]


def words(table):
    return list(table["word"])


def test_candidates_are_all_the_words_that_fit_the_likeliest_first():
    model = WordleAssistant(history=[(" Crane ", "bybbg")])
    fitting = {w for w in Lexicon.default() if len(w) == 5 and oracle.colour("crane", w) == "BYBBG"}
    assert set(model.candidates["word"]) == fitting
    chance = model.candidates.set_index("word")["probability"]
    assert chance.sum() == pytest.approx(1)
    assert chance.is_monotonic_decreasing
    assert chance["horse"] > 10 * chance["dorse"] > 0


def test_plurals_and_past_tenses_are_unlikely_but_possible():
    model = WordleAssistant(pattern="ba??", history=[("quiff", "BBBBB")])
    chance = model.candidates.set_index("word")["probability"]
    assert chance["badge"] > 100 * max(chance["banks"], chance["baked"])
    assert min(chance["banks"], chance["baked"]) > 0


def test_a_british_spelling_is_possible_but_not_likely():
    chance = WordleAssistant(history=CRANE).candidates.set_index("word")["probability"]
    assert chance["shore"] > 10 * chance["metre"] > 0


@pytest.mark.parametrize("shown", ["BBBBB", "BYBBG", "BBYBB", "BBBBY", "BGGBG"])
def test_the_advice_is_familiar_and_includes_a_word_that_could_win(shown):
    suggestions, lexicon = (
        WordleAssistant(history=[("crane", shown)]).suggestions,
        Lexicon.default(),
    )
    assert suggestions["probability"].any()
    assert max(lexicon.traits.level[lexicon.id_of(word)] for word in suggestions["word"]) <= 50


def test_a_rare_word_is_advised_when_it_is_clearly_better():
    answers = ["batch", "hatch", "match", "patch", "latch"]
    model = WordleAssistant(lexicon=[*answers, "bumph"], answers=answers)
    assert words(model.suggestions)[0] == "bumph"
    assert words(model.suggestions)[1] in answers


def test_an_unheard_of_word_is_not_advised_for_a_small_saving():
    model = WordleAssistant(history=[("adieu", "BYBBY"), ("story", "BBYBB")])
    assert words(model.suggestions)[0] == "wound"  # BUMPH would save 0.08 of a guess


def test_struck_and_added_words_are_followed_without_a_new_search_of_the_opening(monkeypatch):
    model = WordleAssistant()
    first, second = words(model.suggestions)[:2]
    monkeypatch.setattr("wordtools.wordle.advice.playout.Playout", None)
    model.lexicon = model.lexicon.changed(add=["zqzqz"], remove=[first])
    assert words(model.suggestions)[0] == second
    assert {first, "zqzqz"} & set(model.candidates["word"]) == {"zqzqz"}


def test_a_struck_word_leaves_the_answer_list_too():
    lexicon = Lexicon.default().changed(remove=["batch"])
    model = WordleAssistant(lexicon=lexicon, answers=["batch", "catch"])
    assert words(model.candidates) == words(model.suggestions)[:1] == ["catch"]


def test_in_hard_mode_a_refused_word_points_to_the_wrong_tap_before_it():
    model = WordleAssistant(history=[("slate", "BYYBB"), ("corny", "BBBBB")], hard_mode=True)
    assert model.error == "In hard mode CORNY must use L."  # no one tap allows it
    model.history = [("slate", "BYYBB"), ("cairn", "BBBBB")]
    assert model.error.endswith("Making the L of SLATE grey, in row 1, would fix that.")


def test_suggestions_are_the_best_first_and_say_whether_they_can_win():
    model = WordleAssistant(history=CRANE)
    suggestions = model.suggestions
    assert list(suggestions) == ["word", "expected_guesses", "probability", "risk", "offensive"]
    assert len(suggestions) >= 5
    assert suggestions["expected_guesses"].is_monotonic_increasing
    assert list(suggestions["probability"] > 0) == list(
        suggestions["word"].isin(model.candidates["word"])
    )


@given(
    st.sets(words_of(4), min_size=1, max_size=9), st.sets(words_of(4), max_size=4), st.booleans()
)
def test_on_a_small_list_the_expected_guesses_are_exact(answers, probes, hard):
    model = WordleAssistant(
        lexicon=Lexicon.from_words(answers | probes),
        answers=Lexicon.from_words(answers),
        length=4,
        hard_mode=hard,
    )
    best = model.suggestions.iloc[0]
    total = oracle.least_total(answers, answers | probes, 6, hard)
    assert best["expected_guesses"] * len(answers) == pytest.approx(total)


def test_expected_guesses_weigh_the_words():
    lexicon = Lexicon.from_words(["wight", "light", "bight"])
    model = WordleAssistant(lexicon=lexicon)
    chances = model.candidates["probability"]
    assert model.suggestions["word"][0] == "light"
    assert model.suggestions["expected_guesses"][0] == pytest.approx(chances @ [1, 2, 3])


@pytest.mark.parametrize("answer", ["jazzy", "watch", "foyer", "night"])
def test_following_the_advice_wins(answer):
    model = WordleAssistant(history=[("slate", oracle.colour("slate", answer))])
    while model.history[-1][0] != answer:
        guess = model.suggestions["word"][0]
        model.history = [*model.history, (guess, oracle.colour(guess, answer))]
    assert (model.error, words(model.candidates), words(model.suggestions)) == ("", [answer], [])


@pytest.mark.parametrize("length", [4, 6, 7, 8])
def test_other_lengths(length):
    guess, answer = (
        "relation"[:length],
        {4: "word", 6: "puzzle", 7: "letters", 8: "alphabet"}[length],
    )
    model = WordleAssistant(length=length, history=[(guess, oracle.colour(guess, answer))])
    assert answer in words(model.candidates)
    assert set(model.suggestions["word"].str.len()) == {length}


def test_any_alphabet():
    lexicon = Lexicon.from_words(["кошка", "мошка", "ложка", "книга"], language="ru")
    model = WordleAssistant(lexicon=lexicon, history=[("КОШКА", "BGBGG")])
    assert words(model.suggestions) == ["ложка"]
    assert model.solve().play("ЛОЖКА") == ["ложка"]


def test_words_that_our_list_lacks_are_accepted():
    model = WordleAssistant(history=[("zzrze", "BBYBG")])
    assert "horde" not in words(model.candidates)
    assert "shore" in words(model.candidates)
    model.history = [*model.history, ("qrqqe", "GGGGG")]
    assert (model.error, words(model.candidates)) == ("", ["qrqqe"])


def test_an_answer_list_sets_the_candidates_but_not_the_guesses():
    answers = Lexicon.from_words(["batch", "catch", "hatch", "latch", "match", "zzzzz", "cat"])
    model = WordleAssistant(answers=answers)
    assert set(model.candidates["probability"]) == {1 / 6}
    assert model.suggestions["word"][0] not in answers
    model.history = [("watch", "GGGBB")]
    assert model.error.startswith(
        "No word in the answer list fits these colours, only 3 other words."
    )


def test_hard_mode_suggests_only_legal_guesses_and_keeps_out_of_a_trap(lists):
    history = [("bract", "BBBBG"), ("joint", "BBYBG")]
    model = WordleAssistant(**lists, history=history, hard_mode=True)
    assert {"eight", "fight", "light", "might", "sight", "tight", "wight"} < set(
        model.candidates["word"]
    )
    assert all(oracle.legal(word, history) for word in model.suggestions["word"])
    assert model.solve("fight") is None
    assert model.solve(model.suggestions["word"][0]) is not None
    assert (model.suggestions["risk"][0], model.warning) == (0, "")


def test_it_warns_when_a_win_cannot_be_promised(lists):
    model = WordleAssistant(**lists, history=[("night", "BGGGG")], hard_mode=True)
    assert model.solve() is None
    assert model.suggestions["risk"][0] == 3 / 8
    assert "can't be promised" in model.warning
    model.hard_mode = False
    assert model.warning == ""


def test_a_gamble_comes_with_the_guess_that_is_sure():
    lexicon = Lexicon.from_words(["light", "dight", "pight", "plods"])
    model = WordleAssistant(lexicon=lexicon, history=[("night", "BGGGG")] * 4)
    assert model.suggestions["word"][0] == "light"
    assert model.warning.startswith("A win in six can't be promised with LIGHT")
    assert model.warning.endswith("PLODS can always win in time.")
    model.history = model.history[:3]
    assert model.warning == ""


def test_the_last_guess_is_the_likeliest_word_and_then_there_is_none():
    model = WordleAssistant(history=[("night", "BGGGG")] * 5)
    assert model.suggestions["word"][0] == model.candidates["word"][0]
    assert model.suggestions["risk"][0] == pytest.approx(1 - model.candidates["probability"][0])
    assert model.warning.endswith("of games.")
    model.history = [("night", "BGGGG")] * 6
    assert model.suggestions.empty
    assert "light" in words(model.candidates)


def test_filtering_by_hand_and_untried_letters():
    model = WordleAssistant(pattern="?S", has="e", lacks="t")
    five = [word for word in Lexicon.default() if len(word) == 5]
    assert set(model.candidates["word"]) == {
        w for w in five if w[1] == "s" and "e" in w and "t" not in w
    }
    model.param.update(history=[("bumph", "BBBBB")], untried_only=True)
    assert len(model.suggestions) > 0
    assert not set("".join(model.suggestions["word"])) & set("setbumph")


def test_an_offensive_word_stays_possible_but_is_suggested_only_if_it_must_be():
    model = WordleAssistant(history=[("ditch", "BGGGG")])
    assert "bitch" in words(model.candidates)
    assert "bitch" not in words(model.suggestions)
    model.has = "b"
    assert words(model.suggestions) == ["bitch"]


def test_one_wrong_tap_is_found():
    model = WordleAssistant(history=[("slate", "BBYBB"), ("corny", "BYYBB"), ("major", "GGGGB")])
    assert model.error == (
        "No word fits these colours. Making the R of MAJOR green, in row 3, would fix that."
    )
    assert model.candidates.empty
    assert model.suggestions.empty


@given(
    st.sets(words_of(4), min_size=1, max_size=20),
    st.lists(words_of(4, "abcz"), min_size=1, max_size=3),
    st.data(),
)
def test_the_fixes_are_exactly_the_taps_that_make_a_word_fit(answers, guesses, data):
    history = [(guess, data.draw(words_of(3, "BYG")) + "B") for guess in guesses]

    def fits(rows):
        playable = all(shown != "GGGG" for _, shown in rows[:-1])
        return playable and any(all(oracle.colour(g, a) == c for g, c in rows) for a in answers)

    tapped = [
        (*history[:row], (guess, shown[:place] + colour + shown[place + 1 :]), *history[row + 1 :])
        for row, (guess, shown) in enumerate(history)
        for place in range(4)
        for colour in "BYG"
    ]
    mistake = WordleAssistant(
        lexicon=Lexicon.from_words(answers), length=4, history=history
    )._found.mistake
    if fits(history):
        assert mistake is None
    else:
        assert {fix.history for fix in mistake.fixes} == (
            set(filter(fits, tapped))
            or {fix.history for fix in mistake.earlier_fixes if not fits(history[:-1])}
        )


@pytest.mark.parametrize(
    ("inputs", "cause"),
    [
        ({"history": [("cran", "BBBB")]}, "Row 1: “CRAN” has 4 letters, and this game has 5."),
        ({"history": [("cr4ne", "BBBBB")]}, "“4” is not a letter"),
        ({"history": [("crane", "BBXBB")]}, "B for grey"),
        ({"history": [*CRANE, "crane"]}, "Row 2: Give a guess and its colours"),
        ({"history": [("crane", None)]}, "Give a guess and its colours"),
        ({"history": CRANE * 7}, "at most 6"),
        ({"history": [("crane", "GGGGG"), *CRANE]}, "already won with CRANE"),
        ({"history": [("alley", "BYYBB"), ("slows", "GYBBB")], "hard_mode": True}, "L twice"),
        ({"pattern": "??????"}, "6 places"),
        ({"has": "e", "lacks": "E"}, "both asks for E"),
        ({"has": "e" * 99}, "the most is 64"),
        ({"history": CRANE, "has": "c"}, "both the colours and the filter"),
        ({"lexicon": Lexicon.from_words(["cat"])}, "word list has no words of 5 letters"),
        ({"answers": Lexicon.from_words(["cat"])}, "answer list has no words of 5 letters"),
    ],
)
def test_mistakes_are_named(inputs, cause):
    model = WordleAssistant(**inputs)
    assert cause in model.error
    assert (list(model.candidates), len(model.candidates)) == (["word", "probability"], 0)
    assert model.suggestions.empty
    assert model.solve() is None


def test_a_page_gets_the_candidates_at_once_and_never_stale_advice():
    calls = queue.Queue()
    model = WordleAssistant.in_background(Task(calls.put, pytest.fail), history=CRANE)
    assert "horse" in words(model.candidates)
    assert model.suggestions.empty
    model.history = [("night", "BGGGG")]
    while model.working:
        calls.get(timeout=120)()
    assert model.details.guesses == WordleAssistant(history=model.history).details.guesses
