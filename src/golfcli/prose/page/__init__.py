"""Pages made from those sentences: in full, in short, side by side, or as an answer."""
