"""The 2D interface: widgets as plain data, and how they are drawn."""
