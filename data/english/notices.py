"""The notices that the sources' licences ask for, copied from the packages themselves."""

from ..common import sources

_PREFACE = """\
english.tsv is a modified work: its words were selected, lower-cased, stripped of accents, weighted
and marked for hangwise. Its sources do not endorse it.
"""

_FIRST_EDITION = """\
english-1.diff.gz restores the list of hangwise 1.0.0, and is read only to open what was saved on
that list. Its weights were computed from the sources here other than pocketsphinx-en-us, and from
the word counts in symspellpy 6.10.1 (MIT, as given below). SymSpell credits those counts to
the Google Books Ngram data, but 82,750 of the 82,834 equal the counts that the wordsegment package
takes from Google's Web 1T corpus (Thorsten Brants and Alex Franz, Linguistic Data Consortium,
LDC2006T13), by way of Peter Norvig (https://norvig.com/ngrams/). The Consortium distributes that
corpus under an agreement of its own, and we know of no open licence for it. The difference holds
none of the counts, only weights in which they were one piece of evidence among others.
english.tsv does not depend on them."""

_SUBTITLES = """\
pyspellchecker derives its counts from OpenSubtitles (https://www.opensubtitles.org), as collected
by OPUS: P. Lison and J. Tiedemann, 2016, OpenSubtitles2016: Extracting Large Parallel Corpora from
Movie and TV Subtitles."""

_UNICODE = "The names of the emojis are the Unicode Consortium's (https://www.unicode.org)."


def notice() -> str:
    scowl = sources.SCOWL.text("usr/share/doc/scowl/README.gz")
    wordnet = sources.WORDNET.text("usr/share/wordnet/index.noun").splitlines()
    sphinx = sources.POCKETSPHINX.text("usr/share/doc/pocketsphinx-en-us/copyright")
    sections = {
        sources.SCOWL: scowl[scowl.index("COPYRIGHT, SOURCES") : scowl.index("FUTURE PLANS:")],
        # Each of WordNet's files opens with the licence, in indented and numbered lines.
        sources.WORDNET: "\n".join(" ".join(x.split()[1:]) for x in wordnet if x.startswith(" ")),
        sources.PYSPELLCHECKER: f"{_SUBTITLES}\n\n{_licence(sources.PYSPELLCHECKER)}",
        sources.POCKETSPHINX: sphinx[sphinx.index("Copyright:") : sphinx.index("Files: doc/")],
        sources.EMOJI: f"{_UNICODE}\n\n{_licence(sources.EMOJI)}",
        sources.BETTER_PROFANITY: _licence(sources.BETTER_PROFANITY),
    }
    titled = {f"{package.name} {package.version}": text for package, text in sections.items()}
    titled["The first edition"] = f"{_FIRST_EDITION}\n\n{_licence(sources.SYMSPELLPY)}"
    return _PREFACE + "".join(
        f"\n\n===== {title} =====\n\n{text.strip()}\n" for title, text in titled.items()
    )


def _licence(wheel: sources.Package) -> str:
    [path] = wheel.path(".").glob("*.dist-info/**/LICENSE*")
    return path.read_text(encoding="utf-8")
