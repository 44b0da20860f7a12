"""The conversation of golf game play."""
