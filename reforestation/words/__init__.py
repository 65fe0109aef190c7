"""What the game says of cards, tiles and play, in the window and in the terminal alike."""
