"""Results as JSON. Scripts depend on these keys."""
