// The one tone curve: from linear light of any strength to what a screen shows.
// It is straight through the middle tones, and then rolls off towards white.
vec3 toned(vec3 light) {
    vec3 x = light * 1.22, squared = x * x;
    return sqrt(x * inversesqrt(sqrt(1.0 + squared * (squared + 0.3))));
}

// What a surface writes. A WIDE picture keeps its light for the lens, and is toned last. Software is
// quicker with 8 bits, so there each pixel is toned at once, and alpha keeps how much it glows.
vec4 stored(vec3 light) {
#if defined(WIDE) && WIDE
    return vec4(light, 1);
#else
    return vec4(toned(light), max(max(light.r, light.g) - 1.0, 0.0) * 0.25);
#endif
}
