"""What is said of a result, and the notebooks, plots, pictures and files that show it."""

from .wording import counted, percent, printable

__all__ = ["counted", "percent", "printable"]
