"""Turns files, Python objects and wordfreq's data into the entries of a word list. Private.

A file goes `source` (bytes) → `decoding` (text) → a reader that `files` picks → `Entries`.
Whatever has rows and columns ends in `table`. A reader never guesses in silence: it tells
`Entries` of each line that it skips and each doubt, or raises and names the option to use.
"""
