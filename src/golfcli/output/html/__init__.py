"""Self-contained HTML pages that print well."""
