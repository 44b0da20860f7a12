"""What turns the hands of a hole into its scores."""
