"""Exact odds, strategies and simulation."""
