"""Builds what the engine itself works out beforehand."""
