"""The `golf` command."""
