// Ground whose colour was worked out beforehand, from above.
#include frame/tone.glsl
#include world/paint.glsl
uniform sampler2D ground_paint, grain;
uniform vec4 ground_box;
uniform float clock, cloud_cover;
in vec3 world, slope;
out vec4 pixel;

void main() {
    vec4 paint = texture(ground_paint, (world.xy - ground_box.xy) * ground_box.zw * 0.5 + 0.5);
    vec3 light = from_paint(paint.rgb) * slope;
#if ALIVE
    // Lakes ripple over the paint, and clouds pass as they do in world/sunlight.glsl.
    float ripple = texture(grain, world.xy * vec2(0.22, 0.7) + clock * vec2(0.004, 0.02)).a;
    float cloud = texture(grain, (world.xy - clock * vec2(0.22, 0.07)) / 31.0).b;
    light += vec3(0.07, 0.11, 0.13) * paint.a * smoothstep(0.62, 0.68, ripple);
    light *= 1.0 - cloud_cover * vec3(0.72, 0.64, 0.5) * smoothstep(0.53, 0.68, cloud);
#endif
    pixel = stored(light);
}
