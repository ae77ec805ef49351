"""Builds the model of phrases."""
