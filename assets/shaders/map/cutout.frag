uniform sampler2D cutout;
uniform float opacity, glow, pallor;
in vec2 local;
out vec4 pixel;

void main() {
    vec4 seen = texture(cutout, local, -0.6);
    vec3 stone = dot(seen.rgb, vec3(0.2, 0.42, 0.08)) * vec3(0.96, 0.98, 1.06) + 0.13 * seen.a;
    pixel = vec4(mix(seen.rgb, stone, pallor) * (1.0 + glow), seen.a) * opacity;
}
