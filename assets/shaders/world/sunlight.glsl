// How much of the sun reaches a point.
uniform sampler2DShadow shadow_map;
uniform sampler2D grain;  // tools/grain.py says what each channel holds
uniform float shadow_blur;  // in the map's own 0 to 1
uniform float clock, cloud_cover, scenic;

float sunlight_at(vec3 shadow_place, vec2 world) {
    float reached = 0.0;
    for (int tap = 0; tap < TAPS; tap++) {
        float angle = float(tap) * 2.39996, reach = sqrt((float(tap) + 0.5) / float(TAPS));
        vec2 offset = TAPS == 1 ? vec2(0) : vec2(cos(angle), sin(angle)) * reach * shadow_blur;
        reached += texture(shadow_map, shadow_place + vec3(offset, 0));
    }
    vec2 off_centre = abs(shadow_place.xy - 0.5);
    reached = max(off_centre.x, off_centre.y) > 0.5 || shadow_place.z > 1.0 ? 1.0 : reached / float(TAPS);
#if ALIVE
    float cloud = texture(grain, (world - clock * vec2(0.22, 0.07)) / 31.0).b;
    reached *= 1.0 - cloud_cover * (1.0 - 0.6 * scenic) * smoothstep(0.53, 0.68, cloud);
#endif
    return reached;
}
