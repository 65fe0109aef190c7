"""The board as a 3D place: its pieces, their motion, the camera, and picking."""
