"""The shapes of the responses, for /openapi.json. The tests check responses against them."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from .requests import GameSetup

Status = Literal["playing", "won", "lost"]
Outcome = Literal["hit", "miss", "repeat"]


class Error(BaseModel):
    error: str = Field(description="One line that names the cause")


class Languages(BaseModel):
    languages: list[str] = Field(description="The codes of the built-in lists")


class Language(BaseModel):
    alphabet: str
    categories: list[str]
    screened: bool = Field(description="Whether its offensive words are known, and never dealt")


class LetterOdds(BaseModel):
    letter: str
    hit: float
    bits: float


class Details(BaseModel):
    alphabet: str
    language: str | None
    tiles: str = Field(description="A character for each place of the pattern")
    status: Status
    lives_left: int
    summary: dict[str, Any] = Field(description="`Advice.summary`: what is worth saying")


class Advice(BaseModel, extra="allow"):
    """What `hangwise suggest --json` prints."""

    pattern: str
    missed: str
    letter: str | None
    letters: list[LetterOdds]
    count: int
    words: list[str]
    chances: list[tuple[str, float]]
    clue: str | None
    solution: str | None
    unlisted: float
    win_chance: float | None
    proven: bool
    details: Details | None = Field(None, description="Only when asked for")


class Rating(BaseModel):
    word: str
    misses: float = Field(description="The mean of a variety of guessers")
    survives: float = Field(description="The share of them who run out of lives")
    harder_than: float = Field(description="A share of the familiar words of its length")


class Entry(BaseModel):
    word: str
    hint: str | None
    category: str | None


class ListedEntry(Entry):
    skipped: str | None = Field(description="Why this line is no word")


class StoredList(BaseModel):
    id: str = Field(description="Whoever has it can learn the words: give players a link instead")
    count: int
    categories: list[str]
    warnings: list[str]
    format: str
    encoding: str | None
    language: str | None
    sample: list[Entry]
    entries: list[ListedEntry] = Field(description="Its lines, in their own order")
    complete: bool = Field(description="Whether `entries` has them all")
    columns: list[dict[str, Any]] = Field(description="Each is a `ReadColumn.to_dict()`")
    parts: list[dict[str, Any]] = Field(description="Each is a `ReadPart.to_dict()`")


class CheckedEntry(BaseModel):
    skipped: str | None = Field(description="Why it cannot be played")
    same_as: int | None = Field(description="The index of an earlier entry that is the same word")


class CheckedList(BaseModel):
    count: int
    accents: str
    has_accents: bool = Field(description="Whether `accents` makes a difference to some word")
    entries: list[CheckedEntry]


class LinkAddress(BaseModel):
    address: str
    local: bool = Field(description="Whether the address opens only on the server's own machine")
    qr: list[str] = Field(description="The address as a QR code: rows in which 1 is dark")


class Link(LinkAddress):
    id: str
    code: str = Field(description="Short enough to type. Like the id, it only lets one play")
    key: str = Field(description="The owner's secret, which shows, changes and deletes the set")
    addresses: list[LinkAddress] = Field(description="One for each network that the server is on")


class Invitation(BaseModel):
    id: str
    title: str | None
    picture: str | None
    rounds: int
    page_language: str | None = Field(description="None leaves it to the browser")
    has_owner: bool = Field(description="Whether anyone can see the results")


class PlayerResult(BaseModel):
    number: int = Field(description="From 1, in the order of joining")
    name: str | None
    won: int
    lost: int
    misses: int
    hints: int
    rounds: int


class WordResult(BaseModel):
    word: str
    played: int
    lost: int
    misses: int
    hints: int


class Results(BaseModel):
    """Only a player's first try at a word counts."""

    players: list[PlayerResult]
    words: list[WordResult] = Field(description="Those that have been played, hardest first")


class Set(GameSetup, Link, Results):
    accents: str | None
    count: int | None = Field(description="How many words of its own it has")
    entries: list[Entry] = Field(description="In their own order; of a long list, the first")


class Deleted(BaseModel):
    deleted: bool


class PlayedWord(BaseModel):
    word: str
    meaning: str | None
    won: bool
    misses: int
    hints: int
    learnt: bool = Field(description="Whether it was won at the first try or a later one")


class Summary(BaseModel):
    words: list[PlayedWord]


class Score(BaseModel):
    name: str
    score: int


class Game(BaseModel):
    id: str
    pattern: str
    display: str = Field(description="The pattern as people write it")
    tiles: str = Field(description="Likewise, but always with a character for each place")
    missed: str
    guessed: str = Field(description="The letters that cannot be guessed any more")
    denied: list[str]
    given: str
    free: str
    lives: int
    lives_left: int
    status: Status
    category: str | None
    hint: str | None
    alphabet: str
    language: str | None
    title: str | None
    picture: str | None
    won: int = Field(description="Of the rounds so far")
    lost: int
    more: bool = Field(description="Whether another round can follow")
    round: int
    rounds: int | None = Field(description="None if they go on for as long as one likes")
    hints: str = Field(description="shown, asked or none")
    hints_used: int = Field(description="How many were asked for in this round")
    players: list[Score] = Field(description="Those who take turns on one screen")
    turn: str | None = Field(description="Who guesses next")
    setter: str | None = Field(description="Who typed the secret; once it is over, who does next")
    meaning: str | None = Field(None, description="The whole hint, once the game is over")
    secret: str = Field("", description="Only once the game is over")
    solved: str = Field("", description="The secret as `tiles` would show it; likewise")


class Guessed(Game):
    outcome: Outcome


class Hinted(Game):
    letter: str | None = Field(description="A letter of the secret, after the list's hint")
    chance: float | None = Field(description="1 with a letter, which never misses")


class Review(BaseModel):
    host: str
    turns: list[dict[str, Any]] = Field(description="Each is a `Turn.to_dict()`")
