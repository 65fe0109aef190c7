"""What the player sees and works, one module a screen. None needs a window or a GPU."""
