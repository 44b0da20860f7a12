"""The subcommands of golf game."""
