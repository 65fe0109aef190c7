"""The game itself: instant, exact, and with no clock or pixels."""
