"""What the player sees and works. No screen needs a window or a GPU."""
