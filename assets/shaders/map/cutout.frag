uniform sampler2D cutout;
uniform float opacity, glow;
in vec2 local;
out vec4 pixel;

void main() {
    vec4 seen = texture(cutout, local, -0.6);
    pixel = vec4(seen.rgb * (1.0 + glow), seen.a) * opacity;
}
