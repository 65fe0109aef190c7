// The distance from a rounded rectangle about the origin: negative inside it.
float rounded_box(vec2 point, vec2 half_size, float radius) {
    vec2 beyond = abs(point) - half_size + radius;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}
