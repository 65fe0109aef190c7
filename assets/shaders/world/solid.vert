#include world/motion.glsl
#include world/light.glsl
uniform mat4 view_projection;
uniform sampler2D relief;
uniform float lamps;

// Both outcomes are lit here, and a pixel only chooses between them.
out vec3 lit, shaded, shadow_place;
out vec4 mottling;  // where to read the grain, how much it shows, and how much it whitens
out vec2 spot;

void main() {
    read_vertex();
    vec3 world = moved();
    float motion = finish.y;
    bool is_green = motion == SWAY || motion == LEAF;
    vec3 facing = normalize(turned(normal / max(scale.xyz, 0.001)) + 1e-6);
    vec3 albedo = colour * mix(vec3(1), tint.rgb, finish.x);
    vec3 ambient = mix(bounce, sky, facing.z * 0.5 + 0.5);
    float to_sun = dot(facing, towards_sun);
    vec3 direct = sun * max(is_green ? to_sun * 0.7 + 0.14 : to_sun, 0.0);
#if ON_LAND
    float open = open_at(world + facing * vec3(0.09, 0.09, 0.03));
    ambient *= (0.2 + 0.92 * open) * (is_green ? 0.88 : 1.0);
    direct *= 0.6 + 0.4 * open;
    // Sunlight comes through leaves, and more so when they are seen against it.
    float against = max(dot(normalize(world - eye), towards_sun) * 0.6 + 0.4, 0.0);
    vec3 through = sun * albedo / max(max(albedo.r, albedo.g), 0.05) * vec3(1.2, 1, 0.6) * open;
    if (is_green) ambient += through * (0.035 + 0.13 * against * against);
    if (motion == FALL) ambient += sun * 0.2;
    float fire = textureLod(relief, (vec2(world.x, -world.y) + 1.0) / vec2(textureSize(relief, 0)), 0.0).z;
    ambient += FIRELIGHT * fire * fire * 2.0 * (0.9 + 0.1 * sin(clock * 11.0 + world.x * 3.0));
#endif
    if (motion == FLAME || motion == GLOW || motion == LAMP) {
        ambient = motion == LAMP ? pow(vec3(lamps), vec3(1, 0.6, 0.35)) : vec3(motion == FLAME ? 2.3 : 0.9 + 0.12 * lamps);
        direct = vec3(0);
    }
    shaded = albedo * ambient + tint.w;
    lit = shaded + albedo * direct;
    shadow_place = shadow_place_of(world, is_green ? facing + towards_sun : facing);
    spot = world.xy;

    // Rock lies in beds, and falling water in streaks.
    float along = world.x + world.y * 0.8;
    mottling = vec4(along * 0.09, world.z * 0.62 + (world.y - world.x) * 0.06, motion == LAND ? 1.2 : 0.5, 0);
    if (is_green) mottling.xyz = vec3(along * 0.7, world.z * 0.6 + world.y * 0.3, 0.45);
    if (motion == FALL) mottling = vec4(along * 1.1, world.z * 0.3 + clock * 0.45, 0, 1);

#if FINE
    if (motion == LEAF) {
        float bearing = fract(finish.z) * 6.28319, reach = floor(finish.z) * 0.001 * pow(scale.y, 0.7);
        mat4 rows = transpose(view_projection);
        world += (normalize(rows[0].xyz) * cos(bearing) + normalize(rows[1].xyz) * sin(bearing)) * reach;
    }
#endif
    gl_Position = view_projection * vec4(world, 1);
}
