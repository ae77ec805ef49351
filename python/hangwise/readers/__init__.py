"""Turns files and Python objects into the entries of a word list. Only the report is public.

A file goes through these steps, which `files.py` calls in turn:

1. `file_bytes.py` and `decoding.py` give its text.
2. `formats/` cuts the text into *parts*: the sheets, arrays or variables, each a table of cells.
   A format knows how cells are written down, and nothing of what they mean.
3. `parts.py` chooses the parts that hold the words.
4. `tables/` finds each table's header, gives its columns their roles, and collects the entries.
5. `entries.py` hands them to the engine, and makes the `ReadReport`.

No step guesses in silence. It records each line that it skips, and each doubt with its remedy.
"""
