"""Reading layouts in bulk, from a pipe or from a file as people save it."""
