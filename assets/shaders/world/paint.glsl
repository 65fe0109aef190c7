// Paint is kept in 8 bits, as the root of half its light, which is finest where it is dark.
vec3 to_paint(vec3 light) {
    return sqrt(light * 0.5);
}

vec3 from_paint(vec3 paint) {
    return paint * paint * 2.0;
}

// The whole sea fits one sheet, squeezed more and more away from the island. Both run from -1 to 1.
vec2 squeezed(vec2 at) {
    return at * inversesqrt(1.0 + at * at);
}

vec2 unsqueezed(vec2 at) {
    return at * inversesqrt(1.0 - at * at);
}
