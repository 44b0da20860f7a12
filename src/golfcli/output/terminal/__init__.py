"""Results laid out for a terminal. Only this package imports rich."""
