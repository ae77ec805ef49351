"""Builds all that ships in python/hangwise/data/. README.md says how."""
