"""The one line above the board: the best play in a player's words, or what to do next."""

from markupsafe import Markup

from wordtools.lexicon.spelling import upper
from wordtools.messages import counted
from wordtools.scrabble.models.advice import Advice, Outlook, RankedPlay
from wordtools.scrabble.models.board import ScrabbleBoard
from wordtools.scrabble.models.board_state import BoardState
from wordtools.ui.kit.markup import Content, button, tag
from wordtools.ui.scrabble import parts, turn_panes


def line(title: Content, text: Content = None, action: Content = None, kind: str = "") -> Markup:
    words = tag("div", tag("strong", title), tag("div", text), role="alert" if kind else None)
    return tag("div", words, action, class_=f"scrabble-headline {kind}".strip())


def problem(text: str) -> Markup:
    return line(None, text, kind="amiss")


def next_step(model: ScrabbleBoard, *, asks_count: bool, can_review: bool) -> Markup | None:
    """What to do, when there are no plays to show."""
    state = model.state
    if model.error:
        return problem(model.error)
    match state.stage:
        case "over":
            return _result(
                state, button("Review", "review", kind="primary") if can_review else None
            )
        case "last word typed":
            return line("That ends the game", None, button("End turn", "end_turn", kind="primary"))
        case "their turn":
            name = state.names[1 - state.seat]
            title = "Type your word" if name == "You" else f"Type {name}’s word"
            buttons = tag("div", turn_panes.no_word_buttons(state, asks_count), class_="row")
            return line("How many tiles?" if asks_count else title, buttons)
        case "own word typed" if state.unscored and state.unscored.plays:
            typed = parts.play_title(state.unscored.plays[-1])
            return line(typed, "End the turn to put it on the score sheet.")
    if not state.rack:
        offer: Content
        if model.has_example and not state.has_tiles:
            offer = button("Try a mid-game position", "example", kind="link")
        else:
            offer = None if state.bag is None else button("Draw one", "draw", kind="link")
        return line("Give a rack to see the best play", offer)
    if model.advice is None and not model.working:
        return line("Stopped", button("Find the plays", "look", kind="link"))
    return None


def best_play(advice: Advice, best: RankedPlay) -> Markup:
    reasons = [best.start and f"{best.start}.", _outcome(best.outlook), _why(advice, best)]
    if advice.is_filtered:
        reasons.insert(0, "With your filter.")
    play = button("Play it", "play", best.play.text, "primary")
    return line(parts.play_title(best.play), " ".join(filter(None, reasons)), play)


def _why(advice: Advice, best: RankedPlay) -> str:
    if advice.hides_better:
        return "A hidden slur is better."
    if best.international:
        return f"{upper(best.international[0])} is international only."
    if best.play.bonus:
        return "Uses all seven tiles."
    if advice.is_endgame:
        return "" if best.leave else "Uses your last tiles."
    if best.play.score == advice.found.top_score > 0:
        return "The top score."
    if not best.leave or advice.question.order != "equity":
        return ""
    return f"Keeps {'good tiles: ' * (best.equity > best.play.score)}{best.leave}."


def _outcome(outlook: Outlook | None) -> str:
    if not outlook or outlook.win_chance is None:
        return "Proven best." if outlook and outlook.is_proven and outlook.line else ""
    if outlook.is_proven and outlook.margin is not None:
        return f"Proven: {parts.margin(outlook.margin)}."
    chance = parts.percent(outlook.win_chance)
    return f"Proven to win {chance}." if outlook.is_proven else f"Wins about {chance}."


def _result(state: BoardState, review: Content) -> Markup:
    first, second = state.final_scores
    if state.racks_wanted or first is None or second is None:
        lacking = "the tiles left" if state.racks_wanted else "the scores"
        return line("The game is over", f"Give {lacking} to see who won.")
    winner, gap = state.names[second > first], abs(first - second)
    title = f"{winner} won by {counted(gap, 'point')}" if gap else "A draw"
    return line(title, f"The game is over, {max(first, second)} to {min(first, second)}.", review)
