// The sea's bed at low tide. As the water falls, shoals pale and banks break the surface.
uniform sampler2D grain;
uniform vec2 heart;
uniform vec3 sand, shallows;
uniform float clock, fallen;
in vec2 spot, local;
out vec4 pixel;

void main() {
    vec2 from_middle = local * 2.0 - 1.0, squared = from_middle * from_middle;
    float inside = smoothstep(0.0, 0.6, 1.0 - dot(squared, squared));
    vec4 broad = texture(grain, spot * vec2(0.8, 1.5) / 130.0), fine = texture(grain, spot / 30.0);
    vec2 from_heart = (spot - heart) / vec2(17, 14);
    float bed = 0.5 * exp(-dot(from_heart, from_heart)) + (broad.b - 0.5) * 0.8 + (broad.a - 0.5) * 0.25;
    float above = bed + (fine.b - 0.5) * 0.1 - mix(0.95, 0.15, fallen) - 0.7 * (1.0 - inside);
    float shoal = smoothstep(-0.34, 0.0, above) * inside, dry = smoothstep(0.0, 0.008, above);
    float foam = smoothstep(-0.016, -0.006, above + 0.004 * sin(clock * 1.2 + fine.b * 12.0));
    float rib = sin(spot.y * 7.0 + spot.x * 2.0 + fine.b * 16.0);
    vec3 bank = sand * (mix(0.72, 0.93, smoothstep(0.01, 0.1, above)) + 0.018 * rib);
    vec3 water = mix(shallows * 0.9, vec3(0.95, 0.98, 1), 0.6 * foam);
    pixel = vec4(mix(water, bank, dry), 1) * max(0.75 * shoal * shoal * fallen, foam * 0.8 + dry * 0.2);
}
