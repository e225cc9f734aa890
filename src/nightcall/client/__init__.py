"""Programs that play through the protocol, as any device does."""
