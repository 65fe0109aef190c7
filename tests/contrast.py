"""The contrast of two sRGB colours, as WCAG reckons it."""

import numpy as np

from reforestation.resources.colours import srgb


def contrast(first, second):
    def luminance(colour):
        channels = np.array(srgb(colour) if isinstance(colour, str) else colour)
        light = np.where(channels > 0.04045, ((channels + 0.055) / 1.055) ** 2.4, channels / 12.92)
        return light @ (0.2126, 0.7152, 0.0722) + 0.05

    a, b = luminance(first), luminance(second)
    return max(a / b, b / a)
