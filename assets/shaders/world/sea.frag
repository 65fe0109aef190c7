// The sea as the eye sees it: what lies in it, and what its surface mirrors.
#include frame/tone.glsl
#include world/water.glsl
#include world/sky.glsl
#include world/paint.glsl
uniform sampler2D sea_paint, mirror, ripples;
uniform vec4 sea_box;
uniform vec2 ahead, frame_size;
uniform vec2 curve;  // how far ahead it starts to curve away, and 1 over how much further it ends
in vec3 world;
out vec4 pixel;

void main() {
#if PAINTED
    vec4 water = texture(sea_paint, squeezed((world.xy - sea_box.xy) * sea_box.zw) * 0.5 + 0.5);
    water.rgb = from_paint(water.rgb);
#else
    vec4 water = water_at(world.xy);
#endif
    // Towards its edge it is seen more and more from the side, as if it ran on to the horizon.
    vec3 ray = world - eye;
    float beyond = clamp((dot(ray.xy, ahead) - curve.x) * curve.y, 0.0, 0.997);
    ray.xy *= 1.0 + 1.2 * beyond * beyond / (1.0 - beyond);
    vec3 upwards = normalize(vec3(ray.xy, -ray.z));
    float level = upwards.z;
#if FINE
    vec2 at = (eye.xy + ray.xy) / swell;
    vec2 slope = texture(ripples, at * vec2(0.045, 0.12) + clock * vec2(0.002, 0.008)).ab - 0.5;
    vec2 wavelets = texture(ripples, at * vec2(0.15, 0.36) + slope * 0.05 - clock * vec2(0.007, 0.013)).ba - 0.5;
    slope += wavelets;
#if SCENIC
    slope += (texture(ripples, at * vec2(0.006, 0.02)).ba - 0.5) * falling(0.02, 0.2, level) * 0.7;
#endif
    upwards = normalize(upwards + vec3(slope * 0.1, slope.x * (0.03 + 0.42 * level)));
#endif
    float grazing = 1.0 - upwards.z, squared = grazing * grazing;
    float share = (0.02 + (0.6 + 0.22 * scenic) * squared * squared * mix(grazing, 1.0, scenic)) * water.a;
    vec3 above = clear_sky(upwards);
#if SCENIC
    above = mix(above, clouded(above, upwards, clock * 0.0006), 0.45 * scenic);
#endif
    vec3 colour = mix(water.rgb, above, share);
#if FINE
    vec2 on_screen = gl_FragCoord.xy / frame_size + slope.yx * vec2(0.016, 0.028) * (0.25 + level);
    vec4 mirrored = texture(mirror, vec2(1.0 - on_screen.x, on_screen.y));
    vec3 image = mix(water.rgb * mirrored.a * 0.62, mirrored.rgb * 0.9, 0.26 + 0.5 * scenic * grazing);
    colour += (image - colour * mirrored.a) * water.a * (0.72 + 0.2 * scenic);
    // Wavelets catch the light, and more so far off and on the side of the sun.
    float sunward = dot(upwards, sun_seen) * 0.5 + 0.55, catching = squared * grazing * sunward * sunward * (1.0 - scenic);
    colour += glow * catching * (0.25 + 4.5 * smoothstep(0.15, 0.26, wavelets.y + 0.4 * slope.x)) * water.a * (1.0 - mirrored.a);
#else
    const vec4 mirrored = vec4(0);
#endif
#if SCENIC
    vec2 on_wave = vec2(atan(ray.x, ray.y), level * 3.0);
    float off_sun = 1.0 - dot(upwards, sun_seen);
    float sparks = smoothstep(0.5, 0.68, texture(grain, vec2(on_wave.x * 2.2, 0.05 / (level + 0.012) + on_wave.y * 4.0) + clock * 0.01).a);
    float glitter = (0.3 + 2.2 * sparks) * falling(0.0, 0.003, off_sun) + (0.12 + 0.7 * sparks) * falling(0.0, 0.022, off_sun);
    colour += glow * glitter * float(FINE) * (1.0 - mirrored.a) * water.a * (1.0 - night);
#endif
    // Mist lies on the far water.
    pixel = stored(mix(colour, above, max(1.0 - level / (0.1 - 0.07 * scenic + 0.12 * air.x), 0.0) * (0.45 - 0.3 * scenic + 0.6 * air.x)));
}
