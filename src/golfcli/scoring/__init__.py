"""What a layout is worth under a ruleset."""
