"""Players, holes and games, and the file that keeps them."""
