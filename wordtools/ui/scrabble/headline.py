"""The one line above the board: the best play in a player's words, or what to do next."""

from markupsafe import Markup

from wordtools.messages import counted
from wordtools.scrabble.analysis.acceptance import international_words
from wordtools.scrabble.board.moves import EXCHANGE, PASS, Move
from wordtools.scrabble.board.position import without
from wordtools.scrabble.equity.values import equity
from wordtools.scrabble.game.entry import Entry
from wordtools.scrabble.lookahead.prospects import ENDGAME, Prospect
from wordtools.scrabble.models.board import ScrabbleBoard
from wordtools.scrabble.rules.languages import usual_rules
from wordtools.scrabble.rules.rule_sets import SCRABBLE
from wordtools.ui.kit.markup import Content, button, join, tag
from wordtools.ui.scrabble import parts, turn_panes
from wordtools.ui.scrabble.plays import is_filtered


def line(title: Content, text: Content = None, action: Content = None, kind: str = "") -> Markup:
    words = tag("div", tag("strong", title), tag("div", text), role="alert" if kind else None)
    return tag("div", words, action, class_=f"scrabble-headline {kind}".strip())


def problem(text: str) -> Markup:
    return line(None, text, kind="amiss")


def next_step(model: ScrabbleBoard, asks_count: bool) -> Markup | None:
    """What to do, when there are no plays to show."""
    entry = model.editor.entry
    if model.error:
        return problem(model.error)
    if entry.is_over:
        return _result(entry) if entry.game.is_over else line("That ends the game", "End the turn.")
    if not entry.may_play:
        name = entry.name_of(entry.game.mover)
        title = "Type your word" if name == "You" else f"Type {name}’s word"
        buttons = tag("div", turn_panes.no_word_buttons(entry, asks_count), class_="row")
        return line("How many tiles?" if asks_count else title, buttons)
    if entry.is_own_word_typed:
        move = entry.tiles.plays[-1]
        return line(_title(move), "End the turn to put it on the score sheet.")
    if model.editor.position.rack and not model.working and not _is_ranked(model):
        return line("Stopped", button("Find the plays", "look", kind="link"))
    if not entry.rack:
        is_new = not entry.board.tiles and usual_rules(model.lexicon) == SCRABBLE.name
        example = button("Try a mid-game position", "example", kind="link") if is_new else None
        return line("Give a rack to see the best play", example)
    return None


def best_play(model: ScrabbleBoard, move: Move, prospect: Prospect | None) -> Markup:
    reasons = [_where(move), _outcome(model, prospect) if prospect else "", _why(model, move)]
    if marked := international_words(move, model.lexicon):
        reasons[-1] = f"{marked[0].upper()} is international only."
    if is_filtered(model):
        reasons.insert(0, "With your filter.")
    play = button("Play it", "play", move.text, "primary")
    return line(_title(move), " ".join(filter(None, reasons)), play)


def _is_ranked(model: ScrabbleBoard) -> bool:
    return bool(model.details.position == model.editor.position)


def _title(move: Move) -> Content:
    if move.kind in (EXCHANGE, PASS):
        return f"Exchange {move.used}" if move.used else "Pass"
    return join(parts.spelled(move.words[0].text), f" for {move.score}")


def _where(move: Move) -> str:
    if not move.squares:
        return ""
    first, second = move.squares[:2]
    return f"{'Across' if first.row == second.row else 'Down'} from {first}."


def _why(model: ScrabbleBoard, move: Move) -> str:
    position, top = model.editor.position, model.details.top_score
    leave = without(position.rack, move.used)
    if move.bonus:
        return "Uses all seven tiles."
    if not position.bag_size(model.editor.rules):
        return "" if leave else "Uses your last tiles."
    if move.score == top > 0:
        return "The top score."
    if not leave or model.order != "equity":
        return ""
    are_good = equity(move, model.editor.rules, position) > move.score
    return f"Keeps good tiles: {leave}." if are_good else f"Keeps {leave}."


def _outcome(model: ScrabbleBoard, prospect: Prospect) -> str:
    mine, theirs = model.editor.position.scores
    end = " from 0–0." if turn_panes.lacks_scores(model.editor.entry) else "."
    if prospect.proven and model.details.analysis.phase == ENDGAME:
        return f"Proven: {parts.margin(round(mine - theirs + prospect.spread))}{end}"
    chance = parts.percent(prospect.win_chance)
    return f"Proven to win {chance}{end}" if prospect.proven else f"Wins about {chance}{end}"


def _result(entry: Entry) -> Markup:
    scores = entry.game.final_scores
    winner, gap = entry.name_of(scores.index(max(scores))), abs(scores[0] - scores[1])
    title = f"{winner} won by {counted(gap, 'point')}" if gap else "A draw"
    return line(title, f"The game is over, {max(scores)} to {min(scores)}.")
