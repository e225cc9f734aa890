"""Rooms: people, seats, clocks and ways to play, with no sockets."""
