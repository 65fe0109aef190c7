#include instance.glsl
uniform mat4 view_projection;
uniform mat4 to_shadow_map;
uniform float shadow_texel;  // in world units
uniform vec3 towards_sun, sun, sky, bounce;
uniform float clock;

// Faces are flat, so both outcomes are lit here and a pixel only chooses between them.
out vec3 lit, shaded, shadow_place;
#if RICH
out vec4 surface;  // world position and motion
#endif

vec3 displayed(vec3 light) {
    vec3 rolled_off = min(light, 0.8) + 0.2 * (1.0 - exp(-5.0 * max(light - 0.8, 0.0)));
    return pow(mix(rolled_off, vec3(1), tint.w), vec3(1.0 / 2.2));
}

void main() {
    vec3 world = world_position();
    float motion = finish.y;
#if RICH
    float phase = place.x * 1.7 + place.y * 2.3, height = position.z * scale.z;
    if (motion == SWAY) {
        float gust = sin(clock * 1.3 - world.x * 0.8) + 0.4 * sin(clock * 2.9 + phase * 5.0);
        world.xy += vec2(0.03, 0.012) * gust * height * (0.4 + height);
    } else if (motion == WING) {
        world.z += abs(position.y) * scale.y * 0.7 * sin(clock * 9.0 / scale.x + tint.r * 9.0);
    } else if (motion == FLAME) {
        world.z += height * 0.16 * sin(clock * 9.0 + phase * 7.0);
        world.x += height * 0.13 * sin(clock * 6.0 + phase * 11.0 + height * 14.0);
    }
    surface = vec4(world, motion);
#endif
    vec3 facing = normalize(turned(normal / max(scale.xyz, 0.001)));
    vec3 albedo = colour * mix(vec3(1), tint.rgb, finish.x);
    vec3 ambient = mix(bounce, sky, facing.z * 0.5 + 0.5);
    float sunlight = max(dot(facing, towards_sun), 0.0);
    // Leaves let some light through, and falling water sparkles on its shaded side too.
    if (motion == SWAY || motion == FALL) ambient += sun * (motion == SWAY ? 0.1 : 0.4);
    shaded = displayed(motion == FLAME ? albedo * 1.2 : albedo * ambient);
    lit = motion == FLAME ? shaded : displayed(albedo * (ambient + sun * sunlight));
    shadow_place = (to_shadow_map * vec4(world + facing * shadow_texel * SHADOW_LIFT, 1)).xyz;
    gl_Position = view_projection * vec4(world, 1);
}
