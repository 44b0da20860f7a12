"""From typed text to a layout."""
