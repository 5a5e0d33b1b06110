"""Builds the themes from the drawings. README.md describes the layout."""
