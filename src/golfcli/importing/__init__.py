"""From a scorecard that was kept elsewhere to games."""
