#include world/sunlight.glsl
in vec3 lit, shaded, shadow_place;
out vec4 pixel;
#if RICH
in vec4 surface;
#else
const vec4 surface = vec4(0);
#endif

void main() {
    vec3 colour = mix(shaded, lit, sunlight_at(shadow_place, surface.xy));
#if RICH
    if (surface.w > 6.5) {
        vec2 along = vec2((surface.x + surface.y) * 1.3, surface.z * 0.35 + clock * 0.45);
        colour = mix(colour, vec3(1), 0.6 * smoothstep(0.45, 0.7, texture(grain, along).a));
    }
#endif
    pixel = vec4(colour, 1);
}
