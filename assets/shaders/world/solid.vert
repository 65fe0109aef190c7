#include world/motion.glsl
#include world/light.glsl
uniform mat4 view_projection;

// Faces are flat, so both outcomes are lit here and a pixel only chooses between them.
out vec3 lit, shaded, shadow_place;
#if RICH
uniform sampler2D relief;
out vec4 surface;  // world position and motion
#endif

void main() {
    vec3 world = moved();
    float motion = finish.y;
    vec3 facing = normalize(turned(normal / max(scale.xyz, 0.001)));
    vec3 albedo = colour * mix(vec3(1), tint.rgb, finish.x);
    vec3 ambient = mix(bounce, sky, facing.z * 0.5 + 0.5);
    // Leaves let some light through, and falling water sparkles on its shaded side too.
    ambient += sun * (motion == SWAY ? 0.13 : motion == FALL ? 0.15 : 0.0);
#if RICH
    vec2 cell = vec2(world.x, -world.y) + 1.0;
    float fire = textureLod(relief, cell / vec2(textureSize(relief, 0)), 0.0).z;
    ambient += FIRELIGHT * fire * fire * 2.0 * (0.9 + 0.1 * sin(clock * 11.0 + world.x * 3.0));
    surface = vec4(world, motion);
#endif
    vec3 direct = sun * max(dot(facing, towards_sun), 0.0);
    if (motion == FLAME || motion == GLOW) {
        ambient = vec3(1.25);
        direct = vec3(0);
    }
    shaded = displayed(albedo * ambient + tint.w);
    lit = displayed(albedo * (ambient + direct) + tint.w);
    shadow_place = shadow_place_of(world, facing);
    gl_Position = view_projection * vec4(world, 1);
}
