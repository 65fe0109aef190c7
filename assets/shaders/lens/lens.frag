// Lays the glow over the picture, and blurs the sea that is far behind the island or in front.
uniform sampler2D blurred, glow, depths;
uniform float scenic, horizon;
in vec2 place;
out vec4 pixel;

void main() {
    pixel = vec4(texture(glow, place).rgb * 0.85, 0);
#if BLURS
    float behind = step(0.998, texture(depths, place).r), below = horizon * 0.5 + 0.5 - place.y;
    float far = 0.6 - 0.6 * smoothstep(0.0, 0.14, abs(below)), near = 1.0 - smoothstep(0.0, 0.24, place.y);
    pixel += vec4(texture(blurred, place).rgb, 1) * scenic * max(far * behind, near);
#endif
}
