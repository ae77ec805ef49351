"""Builds the meanings that clues use."""
