#include frame/tone.glsl
#include world/sunlight.glsl
in vec3 lit, shaded, shadow_place;
in vec4 mottling;
in vec2 spot;
out vec4 pixel;

void main() {
#if ON_LAND
    vec3 colour = mix(shaded, lit, sunlight_at(shadow_place, spot));
#else
    vec3 colour = lit;
#endif
#if FINE
    float speck = texture(grain, mottling.xy).a - 0.5;
    colour += min(colour.b, 0.5) * mottling.w * (smoothstep(-0.15, 0.25, speck) - 0.1) * vec3(0.55, 0.36, 0.12);
    colour = max(colour * (1.0 + speck * mottling.z), 0.0);
#endif
#if ON_LAND || WIDE
    pixel = stored(colour);
#else
    pixel = vec4(pow(colour, vec3(1.0 / 2.2)), 1);  // the plan view shows its colours as they are
#endif
}
