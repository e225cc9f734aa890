"""The rules engine: it asks questions and records facts, with no clock, I/O or chance."""
