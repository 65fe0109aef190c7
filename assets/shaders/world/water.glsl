// What lies in the sea and beside it, which looks the same from any side. Alpha is 1 for open water.
#include world/light.glsl
#include world/sunlight.glsl
#include world/shore.glsl
uniform vec3 sand, shallows, deep;
uniform vec3 air;  // mist, drizzle and whitecaps
uniform float swell;

const vec3 FOAM = vec3(0.92, 0.97, 1);

vec4 water_at(vec2 spot) {
    vec2 at = spot / (swell * 12.0);
    float soft = max(length(fwidth(spot)) * 0.62, 0.004), sharp = falling(0.03, 0.16, soft / swell);
    vec4 coast = shore_at(spot);
    vec4 broad = texture(grain, at + clock * vec2(0.0012, 0.0005));
    vec4 fine = texture(grain, at * 3.0 + broad.ba * 0.12 + clock * vec2(0.004, -0.003));
    float ragged = fine.a - 0.5, out_to_sea = coast.x + 0.03 * ragged;

    // The bed falls away, past banks of sand and dark beds of weed.
    float depth = clamp(coast.y * (1.0 + 2.6 * (broad.b - 0.5) * (1.0 - coast.y)), 0.0, 1.0);
    float shoal = (1.0 - depth) * (1.0 - depth);
    vec3 colour = mix((deep + shallows * 0.16 * smoothstep(0.45, 0.75, broad.b) * sharp) * (1.0 + 0.4 * (broad.b - 0.5) * sharp), shallows, shoal);
    float weed = smoothstep(0.52, 0.68, broad.a + 0.2 * ragged) * smoothstep(0.1, 0.25, depth);
    colour *= 1.0 - vec3(0.5, 0.36, 0.26) * weed * falling(0.3, 0.85, depth);
    colour = mix(colour, mix(shallows, sand, 0.5), 0.85 * falling(-0.02, 0.42, out_to_sea) * smoothstep(0.0, 0.2, coast.z - coast.x));
    colour += (shallows + 0.2) * 0.26 * falling(0.0, 0.13, fine.r) * shoal * broad.a * sharp;

    float gusty = smoothstep(0.42, 0.66, broad.b);
    float waves = texture(grain, at * vec2(1.5, 5) + vec2(0, broad.b * 0.5) - clock * vec2(0.002, 0.012)).a;
    colour *= 1.0 + (waves - 0.5) * depth * sharp * (0.5 + 0.5 * gusty);
    float crest = smoothstep(0.0, 0.03, waves - 0.92 + gusty * (0.06 + 0.07 * air.z));
    colour = mix(colour, FOAM, crest * depth * sharp * (0.05 + 0.22 * air.z) * (1.0 - scenic));

#if DRIZZLE
    vec2 splash = floor(at * 24.0), chance = fract(sin(dot(splash, vec2(12.99, 78.23))) * vec2(43.75, 91.23));
    float age = fract(chance.x * 7.0 + clock * 0.7);
    float ring = length(at * 24.0 - splash - 0.3 - 0.4 * chance) - age * 0.27;
    colour += air.y * 0.09 * falling(0.0, 0.04, abs(ring)) * (1.0 - age) * sharp * (1.0 - scenic);
#endif

    // Surf rolls in, breaks up as it goes, and runs a little way up the sand.
    float tide = 0.018 * sin(clock * 1.1 + broad.b * 14.0);
    float roll = fract(sqrt(max(out_to_sea, 0.0)) * 3.3 + clock * 0.16 + broad.b * 1.2);
    float surf = smoothstep(0.0, 0.05, roll) * falling(0.06, 0.24, roll + 0.5 * ragged);
    surf *= falling(0.2, 0.46, out_to_sea + 1.2 * max(0.55 - broad.a, 0.0));
    float lace = falling(0.0, 0.26, out_to_sea) * falling(0.02, 0.1, fine.r + 0.25 * out_to_sea - 0.1 * gusty);
    float edge = falling(-soft, soft, out_to_sea + tide - 0.03 - 0.14 * ragged);
    float foam = max(max(surf * 0.55, lace * 0.6), edge * 0.92);
    colour = mix(colour, FOAM, foam);

    float beach = falling(-soft, soft, out_to_sea + tide + 0.012);
    float dry = falling(-0.17, -0.1, out_to_sea + 0.12 * (broad.a - 0.5));
    float ribs = sin(coast.x * 46.0 + broad.a * 26.0) * smoothstep(0.03, 0.15, coast.w) * sharp;
    colour = mix(colour, sand * mix(0.5, 0.78 + 0.14 * ragged + 0.04 * ribs, dry), beach);

    vec3 world = vec3(spot, SEA + coast.w);
    float rise = (shore_at(spot + towards_sun.xy * 0.1).w - coast.w) * 10.0;
    float sunlight = sunlight_at(shadow_place_of(world, vec3(0, 0, 1)), spot), open = open_at(world);
    vec3 direct = sun * max(max(towards_sun.z, 0.36 * beach) - rise * 0.6, 0.0) * mix(0.42 + 0.58 * sunlight, sunlight, max(beach, foam));
    return vec4(colour * (sky * (0.3 + 0.7 * open) + sun * 0.07 * beach + direct * (0.6 + 0.4 * open)), (1.0 - foam) * (1.0 - beach * (0.6 + 0.4 * dry)));
}
