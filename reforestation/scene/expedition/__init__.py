"""What an expedition adds to a board: its mist, its animals, and the rain that ends it."""
