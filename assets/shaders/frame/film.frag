// The kept picture, as the screen shows it.
#include frame/tone.glsl
uniform sampler2D scene, mist;
uniform vec3 haze;
uniform float opacity, whiteout;
in vec2 place;
out vec4 pixel;

void main() {
    vec3 colour = texture(scene, place).rgb;
#if ON_LAND && WIDE
    colour = toned(colour);
    // A little grain keeps a smooth sky from showing bands.
    colour += (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0;
#endif
#if ON_LAND
    vec2 out_from = place - vec2(0.5, 0.64);
    colour = mix(colour * (1.01 - 0.22 * dot(out_from, out_from)), toned(haze * 1.6), whiteout);
#endif
#if MIST
    vec4 cloud = texture(mist, place);
    colour = colour * (1.0 - cloud.a) + cloud.rgb;
#endif
    pixel = vec4(colour, 1) * opacity;
}
