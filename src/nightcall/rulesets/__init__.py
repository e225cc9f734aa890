"""Roles and rule sets as data, and their loader."""
