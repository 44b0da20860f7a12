"""Sentences derived from a ruleset. Nothing here knows how they will be shown."""
