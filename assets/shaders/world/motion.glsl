// A model's vertex as the wind and its own life have moved it.
#include world/instance.glsl
uniform float clock;

vec3 moved() {
    vec3 point = position;
    float motion = finish.y;
#if ALIVE
    if (motion == SAIL) point.xz *= mat2(cos(clock), sin(clock), -sin(clock), cos(clock));
#endif
    vec3 world = placed(point);
#if ALIVE
    float phase = place.x * 1.7 + place.y * 2.3, height = point.z * scale.z;
    if (motion == SWAY || motion == LEAF) {
        // Gusts cross the island, and each tree trembles in its own time.
        float gust = sin(clock * 1.3 - world.x * 0.8) + 0.4 * sin(clock * 2.9 + phase * 5.0);
        world.xy += vec2(0.04, 0.016) * gust * height * (0.4 + min(height, 0.5));
    } else if (motion == WING) {
        world.z += abs(point.y) * scale.y * 0.7 * sin(clock * 8.0 / scale.x + scale.x * 90.0);
    } else if (motion == FLAME) {
        world.z += height * 0.2 * sin(clock * 9.0 + phase * 7.0);
        world.x += height * 0.15 * sin(clock * 6.0 + phase * 11.0 + height * 14.0);
    }
#endif
    // The sea has no depth, so what sinks is pressed flat on it.
    return vec3(world.xy, max(world.z, SEA));
}
