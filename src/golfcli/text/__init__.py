"""Text as such: English phrases, look-alike characters and encodings."""
