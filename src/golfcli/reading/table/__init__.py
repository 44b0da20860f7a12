"""CSV, TSV and Markdown tables."""
