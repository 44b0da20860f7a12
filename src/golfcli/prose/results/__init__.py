"""What a score, a hole, a change or the odds mean."""
