#include frame/tone.glsl
#include world/sky.glsl
uniform sampler2D grain;
uniform float clock, cloud_cover;
in vec3 along;
out vec4 pixel;

void main() {
    vec3 ray = normalize(along), colour = clear_sky(ray);
#if SCENIC
    float off_sun = 1.0 - dot(ray, sun_seen);
    colour += glow * (9.0 * falling(0.00022, 0.0003, off_sun) + 0.0007 / (off_sun + 0.0008)) * (1.0 - night);

    vec2 overhead = ray.xy / (ray.z + 0.16), cell = ray.xy / (ray.z + 1.0) * 130.0;
    vec3 chance = fract(sin(dot(floor(cell), vec2(12.99, 78.23))) * vec3(437.5, 912.3, 271.8));
    float star = falling(0.02, 0.13, length(fract(cell) - 0.2 - 0.6 * chance.xy));
    colour += night * star * smoothstep(0.88, 1.0, chance.z) * smoothstep(0.03, 0.2, ray.z) * 1.6;

    vec4 high = texture(grain, overhead * vec2(0.035, 0.11) + overhead.yx * 0.02 + clock * vec2(0.0005, 0));
    float streak = smoothstep(0.52, 0.8, high.b * 0.65 + high.a * 0.35 + cloud_cover * 0.1);
    colour = mix(colour, sun * 0.2 + glow * 0.3 + sky * 0.4, streak * 0.7 * smoothstep(0.04, 0.2, ray.z));
#endif
    pixel = stored(clouded(colour, ray, clock * 0.0006));
}
