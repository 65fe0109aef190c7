// The shape and colour of bare ground. It is flat, so that tiles stay plain, but is lit as if not.
#include world/light.glsl
#include world/sunlight.glsl
uniform sampler2D story;
uniform vec3 bare, rock, sand;

struct Barren {
    vec4 broad, fine;  // the grain at two scales
    float dunes, pan, ash, gully, height;
};

Barren barren_at(vec2 spot) {
    Barren here;
    here.broad = texture(grain, spot / 11.0);
    here.fine = texture(grain, spot / 2.2 + here.broad.ba * 0.05);
    vec2 at = (vec2(spot.x, -spot.y) + 1.0) / vec2(textureSize(story, 0));
    vec3 kind = texture(story, at + (here.broad.ba - 0.5) * 0.05).yzw + (here.broad.a - 0.5) * 0.4;
    here.dunes = smoothstep(0.25, 0.65, kind.x);
    here.pan = kind.y;
    here.ash = smoothstep(0.35, 0.6, kind.z + (here.fine.a - 0.5) * 0.6);
    float sunk = smoothstep(0.42, 0.52, here.pan), firm = (1.0 - here.dunes) * (1.0 - sunk);

    // A dune rises gently into the wind, and drops sharply behind its crest.
    float across = dot(spot, vec2(0.55, 1.0)), along = dot(spot, vec2(1.25, -0.62));
    float phase = along + 0.3 * sin(across * 3.1 + sin(along * 1.9) * 1.6) + 0.07 * sin(across * 7.3 + along * 2.0);
    float part = fract(phase), tall = 0.62 + 0.38 * sin(across * 3.1 + floor(phase) * 2.4);
    float dune = min(part * part / 0.5476, (1.0 - part) * (1.0 - part) / 0.0676) * tall;
    float ribs = sin(phase * 75.0 + across * 5.0 + here.fine.b * 9.0);

    float off_course = abs(here.broad.b - 0.5 + 0.05 * (here.fine.b - 0.5));
    here.gully = falling(0.012, 0.045, off_course) * firm;
    float plate = smoothstep(0.0, 0.16, here.fine.r) * smoothstep(0.48, 0.6, here.pan);
    here.height = here.dunes * (0.15 * dune + 0.0013 * ribs) - 0.04 * here.gully - 0.055 * sunk + 0.004 * plate;
    here.height += firm * (0.14 * (here.broad.a - 0.5) + 0.012 * (here.fine.a - 0.5));
    return here;
}

// Every kind is about as pale as the rest, so that only height and water change how pale a tile is.
vec3 barren_colour(Barren here, float crack) {
    float ragged = here.fine.a - 0.5, grey = dot(bare, vec3(0.3, 0.55, 0.15));
    vec3 colour = bare * (1.0 + 0.2 * ragged) * (vec3(1.1, 1, 0.84) + (here.broad.b - 0.5) * vec3(0.3, -0.6, -1.1));
    colour *= 1.0 - 0.16 * crack * smoothstep(0.5, 0.62, here.broad.a);
    vec3 gravel = mix(bare, rock, 0.4) * (0.8 + 0.45 * smoothstep(0.45, 0.6, here.fine.a));
    colour = mix(colour, gravel, smoothstep(0.8, 1.0, here.gully) * 0.8);
    colour = mix(colour, grey * vec3(1.34, 0.96, 0.7) * (1.0 - 0.35 * smoothstep(0.58, 0.7, here.fine.a)), here.ash * 0.5);
    colour = mix(colour, bare * vec3(1.18, 1.03, 0.72), here.dunes);
    // A dry lake has left rings of salt, and a bed of cracked mud.
    vec3 mud = mix(bare, grey * vec3(1.3, 1.0, 0.6), 0.6) * (0.97 + 0.1 * here.fine.g) * (1.0 - crack * vec3(0.26, 0.38, 0.46));
    mud = mix(mud, grey * vec3(1.45, 1.36, 1.2), 0.5 * falling(0.52, 0.6, here.pan));
    return mix(colour, mud, smoothstep(0.48, 0.52, here.pan));
}
