"""Files: reading TOML, checking it against a schema, and saving safely."""
