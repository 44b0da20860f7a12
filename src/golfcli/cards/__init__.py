"""Cards and layouts, which know nothing of their worth."""
