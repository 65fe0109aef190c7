// The sky in any direction. frame.py says what its colours are.
#include world/light.glsl
uniform vec3 haze, zenith, glow, sun_seen;
uniform sampler2D clouds;  // tools/clouds.py says what it holds
uniform float night, cloud_turn;

vec3 clear_sky(vec3 ray) {
    float facing = dot(ray, sun_seen) * 0.5 + 0.5, near = facing * facing;
    near *= near;
    float nearer = near * near * near, up = max(ray.z, 0.0);
    float height = up / (up + 0.085 + 0.2 * near);
    return mix(mix(haze, glow * 0.85, near), zenith, min(height * 1.25, 1.0)) + glow * nearer * nearer * 0.14;
}

// `clear` with the bank of cloud that stands round the horizon.
vec3 clouded(vec3 clear, vec3 ray, float drift) {
    vec2 at = vec2(atan(ray.x, ray.y) * (3.0 / 6.28319) + cloud_turn + drift, 1.0 - ray.z * 3.7);
    vec3 cloud = textureLod(clouds, at, 0.0).rgb;
    float side = ray.y * sun_seen.x - ray.x * sun_seen.y, facing = max(dot(ray, sun_seen), 0.0);
    float lit = mix(cloud.r, cloud.g, smoothstep(-0.4, 0.4, side));
    vec3 shade = mix(clear, sky * 0.62 + zenith * 0.2, 0.62);
    vec3 colour = shade * cloud.b + (sun / (1.0 + sun.r) * 0.75 + glow * 0.3) * lit * (0.5 + lit) * (1.0 - 0.3 * facing);
    // Against the sun its thin edges shine.
    colour += glow * cloud.b * (1.0 - cloud.b) * facing * facing * 2.0;
    return mix(clear, clear * (1.0 - cloud.b) + colour, 0.25 + 0.72 * smoothstep(0.0, 0.075, ray.z));
}
