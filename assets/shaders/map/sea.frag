// The open sea of the map, which takes a little of each region's colour.
#include map/air.glsl
uniform sampler2D tints, grain;
uniform vec4 tints_box;
uniform float clock, nearness;
in vec2 spot;
out vec4 pixel;

void main() {
    vec4 broad = texture(grain, spot / 140.0 + clock * vec2(0.0006, 0.0002));
    vec2 swirl = (broad.bb - 0.5) * vec2(30, 20);
    vec3 colour = texture(tints, (spot + swirl - tints_box.xy) / tints_box.zw).rgb;
    float waves = texture(grain, spot * vec2(1, 3.2) / 34.0 + vec2(0, broad.a * 0.4) - clock * vec2(0.001, 0.006)).a;
    colour *= colour * (0.74 + 0.36 * broad.b + 0.12 * broad.a + (waves - 0.5) * (0.15 + 0.45 * nearness));
    colour += nearness * 0.16 * smoothstep(0.0, 0.05, waves - 0.95 + 0.3 * broad.b);
    pixel = vec4(through_air(colour), 1);
}
