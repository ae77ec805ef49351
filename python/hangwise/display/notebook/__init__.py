"""How results draw themselves in Jupyter. Each comes as its `to_dict()` has it."""

from typing import Any, TypeAlias

from ..summary import Summary
from ..wording import counted, percent
from .elements import Html, bar, line, page, table, tag, tiles, words

Document: TypeAlias = dict[str, Any]

_LETTERS = 6


def board_html(board: Document) -> str:
    return page(_board(board))


def _board(board: Document) -> Html:
    parts: list[object] = [tiles(board["pattern"], "1.5em")]
    for name in ("missed", "denied", "given", "free"):
        if known := board.get(name):
            listed = words(known, ", " if name == "denied" else " ")
            parts.append(tag("span", f"{name}: ", tag("b", listed), style="margin-left:1.5em"))
    return line(*parts)


def advice_html(advice: Document) -> str:
    letters = [
        (odds["letter"], bar(odds["hit"]), f"{odds['bits']:.3f}")
        for rank, odds in enumerate(advice["letters"][:_LETTERS])
        if advice["letter"] and (odds["hit"] or not rank)
    ]
    summary = Summary(advice)
    slots = [
        (tiles(slot["pattern"]), words(slot["words"] or guesses))
        for slot, guesses in zip(advice["slots"], summary.slot_guesses, strict=True)
    ]
    return page(
        _board(advice),
        *_clue(advice),
        line(tag("b", summary.question)) if summary.question else None,
        _verdict(advice, summary),
        table(("letter", "hit", "bits"), letters) if letters else None,
        table(("word", "likeliest"), slots, left=2) if slots else None,
        _candidates(advice, summary),
        _unlisted(summary),
    )


def _clue(advice: Document) -> list[Html]:
    reading = advice["understood"] if advice["understood"] != advice["clue"] else ""
    rows = {"Clue": advice["clue"], "Read as": reading, "Not understood": advice["not_understood"]}
    return [line(f"{label}: ", words([text])) for label, text in rows.items() if text]


def _verdict(advice: Document, summary: Summary) -> Html:
    if advice["letter"] is None:
        return line("Nothing is left to guess.")
    outlook = ""
    if summary.win_chance is not None:
        condition = " if the word is listed" if summary.win_if_listed else ""
        proof = "proven best" if advice["proven"] else "the best found"
        outlook = f" Chance to win{condition}: {percent(summary.win_chance)} ({proof})."
    return line("Guess ", tag("b", advice["letter"]), ".", outlook)


def _candidates(advice: Document, summary: Summary) -> Html:
    noun, shown = "reading" if summary.is_phrase else "word", advice["words"]
    if summary.count is None:
        return line("Likeliest: ", words(text for text, _ in summary.chances))
    if not summary.count:
        return line(f"No listed {noun} fits.")
    more = summary.count - len(shown)
    fit = counted(summary.count, f"{noun} fits", f"{noun}s fit")
    return line(fit, *((": ", words(shown), f" and {more:,} more" * bool(more)) if shown else "."))


def _unlisted(summary: Summary) -> Html | None:
    if summary.unlisted is None:
        return None
    guesses = (". From spelling alone: ", words(summary.guesses)) if summary.guesses else ()
    return line(f"Chance of a word that is in no list: {percent(summary.unlisted)}", *guesses)


def trace_html(game: Document) -> str:
    steps = [
        (s["letter"], "hit" if s["hit"] else "miss", tiles(s["pattern"]), f"{s['candidates']:,}")
        for s in game["steps"]
    ]
    guesses = counted(game["guesses"], "guess", "guesses")
    ending = f": {'won' if game['won'] else 'lost'}, with {guesses} and "
    return page(
        table(("letter", "result", "board", "candidates"), steps, left=3),
        line(tag("b", words([game["secret"]])), ending, counted(game["misses"], "miss", "misses")),
    )


def bench_html(result: Document, warnings: list[str]) -> str:
    rows = [{"strategy": name} | _figures(score) for name, score in result["strategies"].items()]
    headings = list(dict.fromkeys(heading for row in rows for heading in row))
    hardest = [
        line(
            f"Hardest for {name}: ", words(f"{w['word']} ({w['misses']})" for w in score["hardest"])
        )
        for name, score in result["strategies"].items()
        if score["hardest"]
    ]
    clues = f" and each secret's {result['clues']}" if result["clues"] else ""
    host = f", against {result['host']}" if result["host"] else ""
    return page(
        table(headings, ([row.get(heading, "") for heading in headings] for row in rows)),
        *hardest,
        line(f"With {_lives(result)}{clues}{host}. Guesses and misses are means a game."),
        *(line(tag("b", "Warning: "), warning) for warning in warnings),
    )


def _figures(score: Document) -> dict[str, object]:
    games = score["games"]
    figures: dict[str, object] = {"games": f"{games:,}", "won": bar(score["won"] / games, 2)}
    if "interval" in score:
        figures["95% interval"] = "{:.1%} to {:.1%}".format(*score["interval"])
    if "weighted" in score:
        figures["won, weighted"] = percent(score["weighted"]["win_rate"], 2)
    figures |= {name: f"{score[name] / games:.3f}" for name in ("guesses", "misses")}
    counts = {"worst": "worst", "aided": "moves made for it", "senseless": "senseless"}
    return figures | {heading: f"{score[key]:,}" for key, heading in counts.items() if key in score}


def solve_html(result: Document) -> str:
    objective = result["objective"]
    rows = [
        (
            optimum["length"],
            optimum["letter"] or "",
            f"{optimum['words']:,}",
            _value(objective, optimum, "value"),
            "proven"
            if optimum["proven"]
            else " to ".join(_value(objective, optimum, end) for end in ("lower", "upper")),
        )
        for optimum in result["results"]
    ]
    heading = _VALUES.get(objective, f"{objective} a game")
    return page(
        table(("length", "first", "words", heading, "optimum"), rows, left=2),
        line(f"With {_lives(result)}.") if objective in ("wins", "equilibrium") else None,
    )


_VALUES = {"wins": "won", "equilibrium": "won against any picker", "worst": "most misses"}


def _value(objective: str, optimum: Document, name: str) -> str:
    if objective == "worst":
        return f"{optimum[name]:,}"
    if objective == "equilibrium":
        return percent(optimum[name], 2)
    share = optimum[name] / (optimum["weight"] or 1)
    return percent(share, 2) if objective == "wins" else f"{share:.3f}"


def _lives(result: Document) -> str:
    return (
        "unlimited lives" if result["lives"] is None else counted(result["lives"], "life", "lives")
    )
