"""Cards and sheets."""
