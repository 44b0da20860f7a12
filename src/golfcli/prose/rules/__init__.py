"""The sentences that state a ruleset."""
