"""One filled example of each table that the released API gives."""

from pandas.api.types import is_bool_dtype, is_numeric_dtype

import wordtools as wt

WORDS = "cat act hat hats scat that eight fight light might night sight flags tight eighty fighty"


def tables(saved_folder):
    lexicon = wt.Lexicon.from_words([*WORDS.split(), "two words"])
    game = wt.AnagramGame(lexicon=lexicon)
    game.give_up()
    empty_board = "/".join(["15"] * 15)
    board = wt.ScrabbleBoard(lexicon=lexicon, position=f"{empty_board} ACHSTTX/ 0/0 0")
    wordle = wt.WordleAssistant(lexicon=lexicon, history=[("night", "BGGGG")])
    boards = wt.WordleBoards(lexicon=lexicon, boards=2, history=[("night", ["BGGGG", "BGGGG"])])
    return {
        "Lexicon.skipped": lexicon.skipped,
        "AnagramGame.progress": game.progress,
        "WordSolver.results": wt.WordSolver(lexicon=lexicon, letters="cats").results,
        "SpellingBee.results": wt.SpellingBee(
            lexicon=lexicon, letters="fightel", center="g"
        ).results,
        "PhraseAnagrams.results": wt.PhraseAnagrams(lexicon=lexicon, phrase="cat hat").results,
        "ScrabbleRack.results": wt.ScrabbleRack(lexicon=lexicon, letters="CATS").results,
        "ScrabbleBoard.plays": board.plays,
        "ScrabbleReview.turns": wt.ScrabbleReview.load(
            saved_folder / "game.gcg", lexicon=lexicon
        ).turns,
        "WordleFrequency.results": wt.WordleFrequency(lexicon=lexicon).results,
        "WordleAssistant.candidates": wordle.candidates,
        "WordleAssistant.suggestions": wordle.suggestions,
        "WordleAssistant.review": wordle.review(["night", "fight"], "fight"),
        "LetterGrid.results": wt.LetterGrid(lexicon=lexicon, letters="cat xhs xxx").results,
        "LetterBoxed.results": wt.LetterBoxed(
            lexicon=["ambidextrous"], sides="adr meo bxu its"
        ).results,
        "ScrabbleBoard.analyse": board.analyse(time_limit=1),
        "WordleBoards.candidates": boards.candidates,
        "WordleBoards.suggestions": boards.suggestions,
        "WordleComparison.results": wt.WordleComparison(
            lexicon=lexicon, openers=["night"], strategies=["frequency"]
        ).results,
    }


def kinds(table):
    """What each column holds. Widths of numbers and kinds of string are no part of the promise."""
    assert not table.empty
    return {
        str(name): "boolean"
        if is_bool_dtype(column)
        else "number"
        if is_numeric_dtype(column)
        else "other"
        for name, column in table.items()
    }
