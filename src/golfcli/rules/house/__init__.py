"""House rules: reading them, and adding them to a variant."""
