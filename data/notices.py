"""The notices that the sources' licences ask for, copied from the packages themselves."""

import sources

_PREFACE = """\
english.tsv is a modified work: its words were selected, lower-cased, stripped of accents, weighted
and marked for hangwise. Its sources do not endorse it.
"""

_NGRAMS = """\
SymSpell derives its counts from the Google Books Ngram data (https://books.google.com/ngrams),
licensed under Creative Commons Attribution 3.0 (https://creativecommons.org/licenses/by/3.0/)."""

_SUBTITLES = """\
pyspellchecker derives its counts from OpenSubtitles (https://www.opensubtitles.org), as collected
by OPUS: P. Lison and J. Tiedemann, 2016, OpenSubtitles2016: Extracting Large Parallel Corpora from
Movie and TV Subtitles."""

_UNICODE = "The names of the emojis are the Unicode Consortium's (https://www.unicode.org)."


def notice() -> str:
    scowl = sources.SCOWL.text("usr/share/doc/scowl/README.gz")
    wordnet = sources.WORDNET.text("usr/share/wordnet/index.noun").splitlines()
    sections = {
        sources.SCOWL: scowl[scowl.index("COPYRIGHT, SOURCES") : scowl.index("FUTURE PLANS:")],
        # Each of WordNet's files opens with the licence, in indented and numbered lines.
        sources.WORDNET: "\n".join(" ".join(x.split()[1:]) for x in wordnet if x.startswith(" ")),
        sources.PYSPELLCHECKER: f"{_SUBTITLES}\n\n{_licence(sources.PYSPELLCHECKER)}",
        sources.SYMSPELLPY: f"{_NGRAMS}\n\n{_licence(sources.SYMSPELLPY)}",
        sources.EMOJI: f"{_UNICODE}\n\n{_licence(sources.EMOJI)}",
        sources.BETTER_PROFANITY: _licence(sources.BETTER_PROFANITY),
    }
    return _PREFACE + "".join(
        f"\n\n===== {package.name} {package.version} =====\n\n{text.strip()}\n"
        for package, text in sections.items()
    )


def _licence(wheel: sources.Package) -> str:
    [path] = wheel.path(".").glob("*.dist-info/**/LICENSE*")
    return path.read_text(encoding="utf-8")
