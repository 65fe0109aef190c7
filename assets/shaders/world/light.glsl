uniform vec3 towards_sun, sun, sky, bounce;
uniform mat4 to_shadow_map;
uniform float shadow_lift;  // in world units

const vec3 FIRELIGHT = vec3(1.5, 0.42, 0.06);

// From 1 down to 0. GLSL leaves smoothstep undefined when its edges are reversed.
float falling(float low, float high, float x) {
    return 1.0 - smoothstep(low, high, x);
}

vec3 displayed(vec3 light) {
    // Bright colours are dimmed as a whole, so that they keep their hue.
    float most = max(max(light.r, light.g), max(light.b, 0.85)), over = most - 0.85;
    return pow(max(light, 0.0) * (0.85 + over / (1.0 + 5.0 * over)) / most, vec3(1.0 / 2.2));
}

vec3 shadow_place_of(vec3 world, vec3 facing) {
    return (to_shadow_map * vec4(world + facing * shadow_lift, 1)).xyz;
}
