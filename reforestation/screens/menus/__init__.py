"""The menus, and the lists of levels."""
