"""What requests may say. Any other key is refused, so none can name a file, module or effort."""

import builtins
from http import HTTPStatus
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from ...constants import DIFFICULTIES, GIVE_RULES
from .. import limits
from ..errors import ApiError

Text = Annotated[str, Field(max_length=limits.TEXT_LENGTH)]
LongText = Annotated[str, Field(max_length=limits.CLUE_LENGTH)]
Name = Annotated[str, Field(max_length=limits.NAME_LENGTH)]
Lives = Annotated[int, Field(ge=1, le=limits.LIVES)]
Length = Annotated[int, Field(ge=1, le=limits.TEXT_LENGTH)]
PageLanguage = Literal["browser", "en", "de", "es", "fr", "it", "nl", "pl", "pt", "ru"]


class Body(BaseModel):
    """A request's body. A key that is null counts as left out."""

    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)

    @classmethod
    def read(cls, sent: bytes | dict[str, object]) -> Self:
        """From JSON, which may be empty, or from a form's fields."""
        try:
            if isinstance(sent, dict):
                return cls.model_validate(sent)
            return cls.model_validate_json(sent or b"{}")
        except ValidationError as error:
            raise ApiError(HTTPStatus.BAD_REQUEST, cls._first_fault(error)) from None

    @classmethod
    def _first_fault(cls, error: ValidationError) -> str:
        fault = error.errors()[0]
        if not fault["loc"]:
            return f"the body must be a JSON object ({fault['msg']})"
        key, *inner = (str(step)[:40] for step in fault["loc"])
        if inner and inner[0].isdigit():
            key = " ".join([*inner[1:2], "of" if inner[1:] else "an item of", f"{key}[{inner[0]}]"])
        elif fault["type"] == "extra_forbidden":
            return f"unknown key {key!r}: the keys are {', '.join(cls.model_fields)}"
        if fault["type"] == "extra_forbidden":
            return f"unknown key {key}"
        if fault["type"] == "missing":
            return f"{key} is missing"
        subject, _, rule = fault["msg"].partition(" ")
        return (
            f"{key} {rule}" if subject in ("Input", "String", "List") else f"{key}: {fault['msg']}"
        )


class Words(Body):
    """The built-in English list, unless one of these says otherwise."""

    list: Text | None = Field(None, description="The id of an uploaded list")
    language: Text | None = Field(None, description="The code of a built-in list")


class BoardQuestion(Words):
    """A board, as people type it."""

    pattern: Text
    missed: Text | None = None
    clue: LongText | None = None
    given: Text | None = Field(None, description="Letters that are shown, and may still hide")
    free: Text | None = Field(None, description="Letters that were played at no cost")
    crossword: bool | None = Field(None, description="Whether every shown letter is given")
    denied: builtins.list[Text] | None = Field(None, description="Whole words guessed in vain")
    lives: Lives | None = Field(None, description="What the game began with; 6 by default")
    answers: Annotated[int, Field(ge=1, le=limits.MOST_ANSWERS)] | None = Field(
        None, description="How many `words` and `chances` to give; 10 by default"
    )
    details: bool | None = Field(None, description="Adds what it takes to draw the board")


class SecretQuestion(Words):
    """A word or phrase, listed or not."""

    secret: Text
    lives: Lives | None = Field(None, description="6 by default")


class ReadOptions(Body):
    """How to read a list. A column is a heading, or a number from 1."""

    language: Text | None = None
    accents: Text | None = Field(None, description="fold or keep")
    part: Text | list[Text] | None = Field(None, description="The sheets or sections to take")
    column: Text | int | None = None
    hint_column: Text | int | None = None
    category_column: Text | int | None = None
    weight_column: Text | int | None = None


class PastedList(ReadOptions):
    """A list in any form of text that hangwise reads."""

    text: str


class UploadedList(ReadOptions):
    """The fields beside the file."""

    encoding: Text | None = None


class NewEntry(Body):
    word: str
    hint: str | None = None
    category: str | None = None


Entries = Annotated[list[NewEntry], Field(max_length=limits.TABLE_ROWS)]


class EditedList(Body):
    """A list as rows of a table."""

    entries: Entries
    language: Text | None = None
    accents: Text | None = Field(None, description="fold or keep")


class GameSetup(Words):
    """How games are dealt. The store keeps these, so a key's meaning never changes."""

    host: Literal["honest", "dishonest", "minimax"] | None = None
    length: Length | tuple[Length, Length] | None = Field(
        None, description="One length, or the shortest and the longest"
    )
    lives: Lives | None = Field(None, description="By default, enough to beat any host")
    category: Text | None = None
    difficulty: Text | None = Field(None, description=", ".join(DIFFICULTIES))
    give: Text | None = Field(None, description=", ".join(GIVE_RULES))
    secret: Text | None = Field(None, description="The word or phrase to guess, listed or not")
    hint: Text | None = Field(None, description="The hint for `secret`")
    hints: Literal["shown", "asked", "none"] | None = Field(
        None, description="By default a secret's hint is shown, and a list's is asked for"
    )
    rounds: Annotated[int, Field(ge=1, le=limits.LIST_WORDS)] | None = Field(
        None, description="In a set, by default each word of its list, or 10 built-in words"
    )
    title: Text | None = None
    picture: Literal["balloons", "snowman", "gallows"] | None = None
    page_language: PageLanguage | None = Field(
        None, description="The language of a set's page; by default that of its words"
    )

    def to_json(self) -> str:
        return self.model_dump_json(exclude_none=True)


class Setup(GameSetup):
    """A set: how its games are dealt, and perhaps its words. In a PUT, null clears a key."""

    entries: Entries | None = Field(None, description="Its own words, in `language`")
    accents: Text | None = Field(None, description="fold or keep, for its own words")


class NewGame(GameSetup):
    """A setup, or else one of `link` and `after`."""

    players: Annotated[builtins.list[Name], Field(max_length=limits.MOST_TEAMS)] | None = Field(
        None, description="Who takes turns on one screen. With a secret, they take turns to set it"
    )
    link: Text | None = Field(None, description="The id or the code of a link to join")
    player: Name | None = Field(None, description="A nickname, with `link`")
    after: Text | None = Field(None, description="The id of a finished game, for the next round")
    again: bool | None = Field(None, description="With `after`, plays a set's missed words again")


class Guess(Body):
    guess: Text = Field(description="A letter, or the whole secret")
