"""Rulesets: the frozen model, and the finding, checking and layering of the files behind it."""
