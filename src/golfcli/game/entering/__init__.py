"""From typed entries to a hole."""
