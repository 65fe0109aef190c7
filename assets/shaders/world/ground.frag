// The land from above. scene/island/fields.py says what the fields hold, a texel a tile.
#include world/light.glsl
#include world/sunlight.glsl
uniform sampler2D covers, grounds, relief, flats;
uniform vec3 bare, wet, grass, dry_grass, meadow, rock, cliff, sand, water;
in vec3 world, slope;
out vec4 pixel;

float soft;  // about a pixel, in tiles

// Blends between tiles, quickly at their borders. Contours of the result have rounded corners.
vec4 shapes(sampler2D field, vec2 at) {
    vec2 corner = floor(at + 0.5), from_corner = at - corner, s = 1.0 - 2.0 * abs(from_corner);
    return texture(field, (corner + 0.5 * sign(from_corner) * (1.0 - s * s * s)) / vec2(textureSize(field, 0)));
}

float past(float edge, float value) {
    return clamp((value - edge) / (soft * 3.5) + 0.5, 0.0, 1.0);
}

float line(float away, float width) {
    return clamp((width - away) / soft + 0.5, 0.0, 1.0) * min(2.0 * width / soft, 1.0);
}

void main() {
    soft = max(length(fwidth(world.xy)) * 0.62, 0.004);
    vec2 at = vec2(world.x, -world.y) + 1.0;
    vec4 broad = texture(grain, world.xy / 11.0), fine = texture(grain, world.xy / 3.0 + broad.ba * 0.05);
    vec4 cover = shapes(covers, at), ground = shapes(grounds, at);
    vec4 around = texture(relief, at / vec2(textureSize(relief, 0)));
    float ragged = 0.55 * (fine.a - 0.5) + 0.6 * (fine.b - 0.5), patchy = broad.a - 0.5, level = world.z / STEP;
    float crack = line(fine.r * 0.15, 0.0075 + 0.02 * (broad.b - 0.52));
    // Cover runs right to the coast, as the sea has no say in it.
    float land = max(cover.x, 0.02);
    ground /= land;
    float damp = past(0.53 + 0.3 * ragged, cover.w / land);

    vec3 colour = bare * (1.0 + 0.3 * patchy + 0.11 * (fine.g - 0.5) + 0.12 * ragged);
    colour *= (1.0 - 0.36 * crack) * (1.0 + (broad.b - 0.5) * vec3(0.1, -0.45, -0.9));
    // Dry stream beds wind across it, lined with gravel, and sand has drifted here and there.
    float off_course = abs(texture(grain, world.xy / 29.0 + 0.3).b - 0.5 + 0.012 * ragged);
    float gravel = 0.8 + 0.3 * smoothstep(0.4, 0.6, texture(grain, world.xy * 1.1).a);
    vec3 bed = mix(bare, rock, 0.25) * gravel * (1.0 - 0.2 * smoothstep(0.006, 0.014, off_course));
    colour = mix(colour, bed, falling(0.013, 0.016, off_course) * 0.8);
    float drift = smoothstep(0.15, 0.2, patchy + 0.3 * ragged);
    colour = mix(colour, mix(bare, sand, 0.45) * (1.0 + 0.07 * sin(at.x * 55.0 + at.y * 25.0 + fine.b * 30.0)), drift * 0.8);
    colour *= 1.0 - 0.16 * smoothstep(0.15, 0.55, cover.w / land);
    colour = mix(colour, wet * (1.0 + 0.5 * ragged + 0.3 * patchy), damp);

    float on_flats = 0.0;
#if FLATS
    // The sea has combed the sand into ribs, and left water shining between them.
    float tidal = shapes(flats, at).x / land;
    float rib = sin(at.y * 27.0 + at.x * 7.0 + fine.b * 9.0 + broad.a * 30.0);
    vec3 strand = mix(sand, vec3(0.9, 0.78, 0.52), 0.6) * (1.0 + 0.1 * rib + 0.12 * ragged);
    strand *= mix(vec3(1), vec3(0.48, 0.42, 0.34), damp);
    float shine = falling(-1.0, -0.7, rib + 1.5 * ragged + 0.4 - 0.4 * damp);
    strand = mix(strand, vec3(0.42, 0.68, 0.7), 0.65 * shine);
    // A line of weed marks where the water stood.
    float wrack = smoothstep(0.15, 0.4, tidal + 0.5 * ragged) * smoothstep(0.3, 0.45, fine.a);
    on_flats = past(0.52 + 0.5 * ragged, tidal);
    colour = mix(mix(colour, vec3(0.05, 0.06, 0.025), 0.75 * wrack), strand, on_flats);
#endif

    float heath = past(0.62, ground.w) * (0.55 + 0.45 * smoothstep(0.48, 0.54, fine.a));
    colour *= 1.0 - heath * vec3(0.3, 0.33, 0.2);
    colour = mix(colour, rock * (0.8 + 0.5 * fine.g) * (1.0 - 0.3 * crack), past(0.5 + 0.4 * ragged, ground.z));
    colour = mix(colour, meadow * (1.0 + 0.5 * ragged), past(0.5 + 0.3 * ragged, ground.x));

    // A lake has grassy banks, but for a lagoon.
    float forest = (cover.y + cover.z * 0.92 * (1.0 - on_flats)) / land, green = past(0.5 + 0.4 * ragged, forest);
    float lush = smoothstep(0.3, 0.7, cover.w / land + 0.4 * ragged);
    vec3 turf = mix(dry_grass, grass, lush) * (1.0 + 0.45 * patchy + 0.3 * ragged);
    colour = mix(colour * (1.0 - 0.2 * smoothstep(0.3, 0.5, forest - 0.4 * ragged)), turf, green);
    // Higher is paler, a clear step at a time.
    colour = colour * (0.9 + 0.12 * level) + vec3(0.06, 0.06, 0.055) * level * (1.0 - 0.6 * max(damp, green));

    vec2 seams = 0.5 - abs(fract(at) - 0.5);
    float seam = min(seams.x, seams.y), inland = smoothstep(0.56, 0.66, cover.x) * (1.0 - green * smoothstep(0.2, 0.4, cover.z));
    // Dark on pale ground, and pale on dark.
    float dark = max(damp * (1.0 - step(0.4, ground.x)) * (1.0 - green) * (1.0 - on_flats), green * lush);
    vec3 path = mix(colour * 0.36, mix(colour, bare, 0.6), dark);
    colour = mix(colour, path, line(seam + 0.012 * ragged, 0.014 + 0.004 * green + 0.008 * green * lush) * inland * 0.85);

    float pool = cover.z - 0.34 * abs(fine.b - 0.42) * falling(0.8, 1.02, cover.z) + 0.04, afloat = past(0.74, pool);
    colour = mix(colour, mix(sand, wet, mix(0.35, 0.75, smoothstep(0.68, 0.75, pool))), past(0.67 + 0.25 * ragged, pool));
    float ripple = texture(grain, world.xy * vec2(0.2, 0.8) + fine.b * 0.1 + clock * vec2(0.004, 0.02)).a;
    float depth = smoothstep(0.74, 1.02, pool) * (0.45 + 0.6 * around.w);
    vec3 lake = mix(water * 1.3 + vec3(0.12, 0.3, 0.16), water * vec3(0.6, 0.68, 0.84), depth) + 0.025 * level;
    lake = mix(lake, lake * vec3(1, 1.2, 0.7) + vec3(0.03, 0.14, 0.05), on_flats);
    lake += vec3(0.1, 0.15, 0.16) * (smoothstep(0.66, 0.69, ripple) * 1.5 + line(seam, 0.011) * 1.3);
    lake = mix(lake, vec3(0.85, 0.95, 1), 0.45 * line(abs(pool - 0.8 - 0.015 * sin(clock * 1.5 + at.x * 3.0)) * 0.5, 0.008) * smoothstep(-0.04, 0.04, ragged));
    colour = mix(colour, lake, afloat);

    float burnt = past(0.58 + 0.5 * ragged, ground.y), flicker = 0.9 + 0.1 * sin(clock * 11.0 + at.x * 3.0);
    colour = mix(colour * (1.0 - 0.6 * smoothstep(0.1, 0.6, ground.y)), vec3(0.018, 0.013, 0.013), burnt);

    // Below a terrace, the coast is only a ledge of rock.
    float ledge = smoothstep(0.6, 0.8, shapes(relief, at).x / land - level) * falling(0.7, 0.85, cover.x);
    colour = mix(colour, cliff * 0.7, ledge);
    burnt *= 1.0 - ledge;

    float open = (1.0 - 0.55 * smoothstep(0.12, 0.6, around.x - level)) * (1.0 - 0.4 * min(around.y, 1.0));
    open = mix(open, 0.85, ledge);
    float sunlight = sunlight_at(shadow_place_of(world, vec3(0, 0, 1)), world.xy);
    // A lake lies a little below its bank, which shades it on the sunny side.
    float bank = shapes(covers, at + towards_sun.xy * vec2(0.09, -0.09)).z + pool - cover.z;
    sunlight = mix(sunlight, 0.3 + 0.7 * sunlight * smoothstep(0.66, 0.78, bank), afloat);
    // The ground is flat, but is lit as if it rolled a little.
    float roll = broad.a - texture(grain, (world.xy + towards_sun.xy * 0.2) / 11.0).a;
    sunlight *= 1.0 + 1.1 * roll * (1.0 - afloat);
    vec3 light = sky * open + sun * towards_sun.z * sunlight * (0.4 + 0.6 * open);
    light += FIRELIGHT * around.z * around.z * flicker * 1.15;
    vec3 embers = vec3(1.1, 0.13, 0.01) * burnt * falling(0.01, 0.13, fine.r) * (flicker + 2.0 * ragged);
    pixel = vec4(displayed(colour * light + embers) * slope, 1);
}
