// Away from the shore all repeats every SEA_PERIOD swells, so that one painted square can tile it.
#include world/light.glsl
#include world/sunlight.glsl
uniform sampler2D shore;  // scene/island/shore.py says what it holds
uniform vec4 shore_box;
uniform vec3 sand, shallows, deep;
uniform vec3 haze;  // sRGB
uniform vec3 air;  // mist, drizzle and whitecaps
uniform float swell;
in vec3 world;
out vec4 pixel;

const vec3 FOAM = vec3(0.92, 0.97, 1);

void main() {
    vec2 spot = world.xy, at = spot / (swell * SEA_PERIOD);
    float soft = max(length(fwidth(spot)) * 0.62, 0.004);
    vec3 coast = texture(shore, (spot - shore_box.xy) / shore_box.zw).xyz;
    vec4 broad = texture(grain, at + clock * vec2(0.0012, 0.0005));
    vec4 fine = texture(grain, at * 3.0 + broad.ba * 0.12 + clock * vec2(0.004, -0.003));
    vec4 waves = texture(grain, at * vec2(1, 4) + vec2(0, broad.b * 0.5) - clock * vec2(0.002, 0.012));
    float ragged = fine.a - 0.5, out_to_sea = coast.x + 0.03 * ragged;

    // The bed falls away in shelves, with weed on the nearer ones.
    float depth = clamp(coast.y * (1.0 + 2.0 * (broad.b - 0.5) * (1.0 - coast.y)), 0.0, 1.0);
    depth = mix(depth, smoothstep(0.3, 0.38, depth) * 0.35 + smoothstep(0.62, 0.72, depth) * 0.4 + depth * 0.25, 0.3);
    float shoal = (1.0 - depth) * (1.0 - depth);
    vec3 colour = mix(deep * (1.0 + 0.3 * (broad.b - 0.5) + 0.22 * (waves.b - 0.5)), shallows, shoal);
    colour *= 1.0 - 0.3 * smoothstep(0.57, 0.62, broad.a + 0.2 * ragged) * smoothstep(0.1, 0.3, depth) * (1.0 - depth);
    colour = mix(colour, mix(shallows, sand, 0.55), 0.8 * falling(-0.02, 0.3, out_to_sea) * smoothstep(0.0, 0.2, coast.z - coast.x));
    colour += (shallows + 0.2) * 0.2 * falling(0.0, 0.16, fine.r) * shoal * broad.a * 1.6;

    float gusty = smoothstep(0.42, 0.66, broad.b);
    colour += (deep * 0.2 + 0.004) * smoothstep(0.6, 0.64, waves.a) * depth * (0.3 + gusty);
    float crest = smoothstep(0.0, 0.02, waves.a - 0.9 + gusty * (0.07 + 0.07 * air.z));
    colour = mix(colour, FOAM, crest * depth * (0.15 + 0.4 * air.z));

    vec2 splash = floor(at * 24.0), chance = fract(texture(grain, (splash + 0.5) * (7.0 / 24.0)).ba * 23.0);
    float age = fract(chance.x * 7.0 + clock * 0.7);
    float ring = length(at * 24.0 - splash - 0.3 - 0.4 * chance) - age * 0.27;
    colour += air.y * 0.16 * falling(0.0, 0.04, abs(ring)) * (1.0 - age);

    // Surf rolls in, breaks up as it goes, and runs a little way up the sand.
    float tide = 0.018 * sin(clock * 1.1 + broad.b * 14.0);
    float roll = fract(sqrt(max(out_to_sea, 0.0)) * 3.3 + clock * 0.16 + broad.b * 1.2);
    float surf = smoothstep(0.0, 0.05, roll) * falling(0.1, 0.26, roll + 0.35 * ragged);
    surf *= falling(0.22, 0.48, out_to_sea + 0.9 * max(0.55 - broad.a, 0.0));
    float edge = falling(-soft, soft, out_to_sea + tide - 0.04 - 0.1 * ragged);
    colour = mix(colour, FOAM, max(surf * 0.62, edge * 0.92));
    float beach = falling(-soft, soft, out_to_sea + tide + 0.012);
    colour = mix(colour, sand * mix(0.66, 1.0 + 0.14 * ragged, falling(-0.1, -0.05, out_to_sea)), beach);

    float sunlight = sunlight_at(shadow_place_of(world, vec3(0, 0, 1)), spot);
    float open = mix(0.55, 1.0, smoothstep(-0.08, 0.14, coast.z));
    colour *= (sky + sun * towards_sun.z * mix(0.3 + 0.7 * sunlight, sunlight, beach)) * open;
    float mist = smoothstep(0.35, 0.85, texture(grain, at * vec2(1, 3) + clock * vec2(0.004, 0)).b);
    mist *= air.x * 0.3 * smoothstep(0.1, 0.8, coast.y);
#if ALONE
    pixel = vec4(displayed(colour), 1) * falling(0.3, 0.76, coast.y);
#else
    pixel = vec4(mix(displayed(colour), haze, mist), 0);
#endif
}
