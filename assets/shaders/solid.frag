uniform sampler2DShadow shadow_map;
uniform float shadow_blur;  // in the map's own 0 to 1
in vec3 lit, shaded, shadow_place;
out vec4 pixel;

#if RICH
uniform float clock;
in vec4 surface;

vec3 watery(vec3 colour) {
    vec2 at = surface.xy;
    if (surface.w > 5.5) {
        float streak = sin(surface.z * 34.0 + clock * 9.0 + 3.0 * sin((at.x + at.y) * 23.0));
        return mix(colour, vec3(1), 0.28 * smoothstep(0.2, 0.9, streak));
    }
    if (surface.w > 4.5) {
        vec2 bent = at * 7.0 + 1.1 * sin(at.yx * 5.3 + clock * vec2(0.7, 0.9));
        float web = abs(sin(bent.x + clock * 0.4) + sin(bent.y * 1.3 - clock * 0.5));
        float patches = 0.55 + 0.45 * sin(at.x * 2.1 + at.y * 1.7 + clock * 0.5);
        return mix(colour, vec3(0.86, 0.98, 1), 0.2 * patches * (1.0 - smoothstep(0.0, 0.4, web)));
    }
    float lapping = 0.5 + 0.5 * sin(clock * 1.6 + (at.x + at.y) * 4.0);
    return mix(colour, colour * vec3(0.66, 0.9, 0.92), 0.6 * lapping);
}
#endif

void main() {
    float sunlight = 0.0;
    for (int tap = 0; tap < TAPS; tap++) {
        float angle = float(tap) * 2.39996, reach = sqrt((float(tap) + 0.5) / float(TAPS));
        vec2 offset = TAPS == 1 ? vec2(0) : vec2(cos(angle), sin(angle)) * reach * shadow_blur;
        sunlight += texture(shadow_map, shadow_place + vec3(offset, 0));
    }
    vec3 colour = mix(shaded, lit, sunlight / float(TAPS));
#if RICH
    if (surface.w > 3.5) colour = watery(colour);
#endif
    pixel = vec4(colour, 1);
}
