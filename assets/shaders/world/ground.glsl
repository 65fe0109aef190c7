// The lit land. scene/island/fields.py says what the fields hold, a texel a tile.
#include world/barren.glsl
#include world/sky.glsl
uniform sampler2D covers, grounds, relief;
uniform vec3 wet, grass, dry_grass, meadow, cliff, water;

float soft;  // about a pixel, in tiles
float afloat;  // 1 where `ground_at` found open water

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

// Over 0 in a lake, and about how far from its bank. One a tile wide winds, as a stream does.
float pool_at(vec2 at) {
    vec2 bend = 0.055 * sin(at.yx * 3.14159) + 0.03 * sin(at.yx * 7.3 + at.xy * 2.3);
    vec2 corner = floor(at + bend - 0.5), part = at + bend - 0.5 - corner;
    vec4 cover = texture(covers, (corner + 0.5 + part * part * (3.0 - 2.0 * part)) / vec2(textureSize(covers, 0)));
    return (cover.z - 0.55 * (1.0 - cover.x) - 0.66) * 0.8;
}

vec3 ground_at(vec3 world) {
    soft = max(length(fwidth(world.xy)) * 0.62, 0.004);
    vec2 at = vec2(world.x, -world.y) + 1.0, sunward = normalize(towards_sun.xy + 1e-5);
    Barren here = barren_at(world.xy);
    vec4 broad = here.broad, fine = here.fine, cover = shapes(covers, at), ground = shapes(grounds, at);
    vec4 around = texture(relief, at / vec2(textureSize(relief, 0)));
    float ragged = 0.55 * (fine.a - 0.5) + 0.6 * (fine.b - 0.5), patchy = broad.a - 0.5, level = world.z / STEP;
    float crack = line(fine.r * 0.13, 0.008), grid = max(1.0 - scenic * 2.5, 0.0);
    // Cover runs right to the coast, as the sea has no say in it.
    float land = max(cover.x, 0.02);
    ground /= land;
    float damp = past(0.53 + 0.3 * ragged, cover.w / land);

    vec3 colour = barren_colour(here, crack) * 1.06 * (1.0 - 0.16 * smoothstep(0.15, 0.55, cover.w / land));
    colour = mix(colour, wet * (1.08 + 0.5 * ragged + 0.3 * patchy), damp);
    colour = mix(colour, mix(wet, grass, 0.55), damp * 0.6 * smoothstep(0.5, 0.64, fine.a + 0.3 * patchy));
    float rough = 1.0 - 0.5 * damp;

    float on_flats = 0.0;
#if FLATS
    // The sea has combed the sand into ribs, and left water shining between them.
    float tidal = shapes(story, at).x / land;
    float rib = sin(at.y * 27.0 + at.x * 7.0 + fine.b * 9.0 + broad.a * 30.0);
    vec3 strand = mix(sand, vec3(0.9, 0.78, 0.52), 0.6) * (0.85 + 0.1 * rib + 0.12 * ragged);
    strand *= mix(vec3(1), vec3(0.44, 0.38, 0.3), damp);
    float shine = falling(-1.0, -0.7, rib + 1.5 * ragged + 0.4 - 0.4 * damp);
    strand = mix(strand, vec3(0.36, 0.6, 0.62), 0.65 * shine);
    // A line of weed marks where the water stood.
    float wrack = smoothstep(0.15, 0.4, tidal + 0.5 * ragged) * smoothstep(0.3, 0.45, fine.a);
    on_flats = past(0.52 + 0.5 * ragged, tidal);
    colour = mix(mix(colour, vec3(0.05, 0.06, 0.025), 0.75 * wrack), strand, on_flats);
    rough *= 1.0 - 0.85 * on_flats;
#endif

    float heath = past(0.62, ground.w) * (0.55 + 0.45 * smoothstep(0.48, 0.54, fine.a));
    colour *= 1.0 - heath * vec3(0.3, 0.33, 0.2);
    colour = mix(colour, rock * (0.65 + 0.6 * fine.g) * (1.0 - 0.4 * crack), past(0.5 + 0.7 * ragged, ground.z));
    float in_flower = past(0.5 + 0.3 * ragged, ground.x);
    colour = mix(colour, meadow * (0.92 + 0.5 * ragged), in_flower);

    // A lake has grassy banks, but for a lagoon.
    float forest = (cover.y + cover.z * (1.0 - on_flats)) / land, green = past(0.5 + 0.4 * ragged, forest);
    float lush = mix(smoothstep(0.3, 0.7, cover.w / land + 0.4 * ragged), 0.5 + 2.2 * patchy, scenic * 0.75);
    vec3 turf = mix(dry_grass, grass * 1.15, clamp(lush, 0.0, 1.0)) * (1.0 + 0.45 * patchy + 0.45 * ragged);
    turf *= 1.0 - 0.14 * grid * (1.0 - lush);  // so that dry forest differs from bare land in grey
    // Once the grid has gone, the old gullies are tracks.
    turf = mix(turf, bare * 0.8, smoothstep(0.85, 1.0, here.gully) * scenic * 0.8);
    colour = mix(colour * (1.0 - 0.2 * smoothstep(0.3, 0.5, forest - 0.4 * ragged)), turf, green);
    rough *= 1.0 - 0.55 * max(green, in_flower);
    // Higher is paler, a clear step at a time.
    float height = level * (0.3 + 0.7 * grid);
    colour = colour * (0.84 + 0.08 * height) + vec3(0.058, 0.06, 0.056) * height * (0.85 + 0.15 * height) * (1.0 - 0.7 * max(damp, green));

    vec2 seams = 0.5 - abs(fract(at) - 0.5);
    float seam = min(seams.x, seams.y), inland = smoothstep(0.56, 0.66, cover.x) * grid;
    // Dark on pale ground, and pale on dark.
    float dark = max(damp * (1.0 - step(0.4, ground.x)) * (1.0 - green) * (1.0 - on_flats), green * lush);
    vec3 path = mix(colour * vec3(0.3, 0.25, 0.22), mix(colour, bare, 0.7), dark);
    colour = mix(colour, path, line(seam + 0.008 * ragged, 0.016 + 0.006 * green * lush) * inland * 0.88);

    float burnt = past(0.58 + 0.5 * ragged, ground.y), flicker = 0.9 + 0.1 * sin(clock * 11.0 + at.x * 3.0);
    colour = mix(colour * (1.0 - 0.6 * smoothstep(0.1, 0.6, ground.y)), vec3(0.018, 0.013, 0.013), burnt);

    // Below a terrace, the coast is only a ledge of rock.
    float ledge = smoothstep(0.6, 0.8, shapes(relief, at).x / land - level) * falling(0.7, 0.85, cover.x);
    colour = mix(colour, cliff * 0.7, ledge);
    burnt *= 1.0 - ledge;

    // Water lies a little below its bank, so the eye sees the far side of the bank and then the bed.
    vec3 ray = normalize(world - eye);
    float pool = pool_at(at) + 0.03 * ragged, sunken = past(0.0, pool * 2.5);
    afloat = past(0.0, (pool_at(at + ray.xy / max(-ray.z, 0.45) * vec2(0.062, -0.062)) + 0.03 * ragged) * 2.5) * sunken;
    colour = mix(colour, mix(sand, wet, 0.6) * (0.7 + 0.6 * fine.a), past(-0.02 + 0.9 * ragged, pool * 2.5) * 0.9);
    colour = mix(colour, wet * (0.42 + 0.5 * ragged), sunken);
    vec4 stones = texture(grain, world.xy * 0.85 + ray.xy * pool * 0.3 + 0.006 * sin(clock * 1.4 + at.yx * 14.0));
    float depth = smoothstep(-0.02, 0.27, pool) * (0.74 + 0.3 * smoothstep(0.9, 1.0, around.w) + 0.5 * patchy);
    vec3 bed = mix(sand, rock, stones.g * 0.8) * vec3(0.24, 0.8, 0.74) * (0.66 + 0.5 * smoothstep(0.0, 0.25, stones.r));
    vec3 lake = mix(bed, water * vec3(0.5, 0.6, 0.76), min(0.16 + 0.88 * depth, 0.97)) + 0.02 * level;
    lake = mix(lake, lake * vec3(1, 1.2, 0.7) + vec3(0.03, 0.12, 0.04), on_flats);
    float ripple = texture(grain, world.xy * vec2(0.22, 0.7) + fine.b * 0.08 + clock * vec2(0.004, 0.02)).a - 0.5;
    lake += vec3(0.08, 0.13, 0.15) * (smoothstep(0.15, 0.2, ripple) + line(seam, 0.011) * 1.2 * grid);
    colour = mix(colour, lake, afloat);

    float open = mix(open_at(world) * (1.0 + min(here.height, 0.0) * 2.5 * rough), 0.8, ledge);
    float sunlight = sunlight_at(shadow_place_of(world, vec3(0, 0, 1)), world.xy);
    float bank = smoothstep(-0.03, 0.03, pool_at(at + sunward * vec2(0.08, -0.08)));
    sunlight = mix(sunlight, 0.3 + 0.7 * sunlight * bank, sunken);
    // In play shadows are light, or a tile behind a peak could pass for sea.
    sunlight = mix(sunlight, 1.0, 0.22 * grid);
    open = mix(open, 1.0, 0.25 * grid);
    float rise = (barren_at(world.xy + sunward * 0.03).height - here.height) / 0.03 * rough * (1.0 - afloat);
    // Grass stands up, and so catches a low sun.
    float slant = max(towards_sun.z, 0.45 * green) - clamp(rise, -0.55, 0.7) * length(towards_sun.xy) * 0.88;
    vec3 light = sky * (0.2 + 0.8 * open) + sun * max(slant, 0.0) * sunlight * (0.5 + 0.5 * open);
    light += FIRELIGHT * around.z * around.z * flicker;
    vec3 embers = vec3(2.4, 0.3, 0.02) * burnt * falling(0.01, 0.13, fine.r) * (flicker + 2.0 * ragged);
    colour = colour * light + max(embers, 0.0);

    vec3 upwards = normalize(vec3(ray.xy, -ray.z + ripple * 0.12)), above = clear_sky(upwards);
#if FINE
    // What stands on the far bank is mirrored, as far as its height can tell.
    float hidden = 0.0;
    for (int reach = 1; reach <= 3; reach++) {
        vec3 ahead = world + upwards * (float(reach) + ripple) * 0.3;
        hidden = max(hidden, smoothstep(-0.03, 0.05, heights_at(ahead.xy).x - ahead.z));
    }
    above = mix(above, grass * (sky + sun * 0.2) * 0.6, hidden * 0.85);
#endif
    float grazing = (1.0 - upwards.z) * (1.0 - upwards.z);
    return mix(colour, above, afloat * (0.05 + 0.8 * grazing * grazing));
}
