"""Where the pickles of release 1.1.0 look for a series' settings."""

from .series_settings import SeriesSettings as Table

__all__ = ["Table"]
