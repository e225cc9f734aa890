"""Scripts, exports and the stores."""
