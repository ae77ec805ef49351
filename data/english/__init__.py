"""Builds the English list."""
