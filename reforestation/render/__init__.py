"""Turns a `Frame` into pixels. The only package that touches the GPU."""
