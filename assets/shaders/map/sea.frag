// The open sea of the map, which takes each region's colour.
uniform sampler2D tints, grain;
uniform vec4 tints_box;
uniform vec3 haze;
uniform float clock, nearness, frame_height;
in vec2 spot;
out vec4 pixel;

void main() {
    vec4 broad = texture(grain, spot / 90.0 + clock * vec2(0.0006, 0.0002));
    vec2 swirl = (broad.bb - 0.5) * vec2(30, 20);
    vec3 colour = texture(tints, (spot + swirl - tints_box.xy) / tints_box.zw).rgb;
    float waves = texture(grain, spot * vec2(1, 3.2) / 34.0 + vec2(0, broad.a * 0.4) - clock * vec2(0.001, 0.006)).a;
    colour *= 0.86 + 0.2 * broad.b + 0.08 * broad.a;
    float crest = smoothstep(0.0, 0.03, waves - 0.94 + 0.3 * broad.b);
    colour += nearness * (0.035 * smoothstep(0.58, 0.63, waves) + 0.16 * crest);
    float far = max(gl_FragCoord.y / frame_height * 1.7 - 0.7, 0.0);
    pixel = vec4(mix(colour, haze, far * far * 0.42), 1);
}
