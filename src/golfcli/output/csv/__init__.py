"""Results as CSV that a spreadsheet opens safely."""
