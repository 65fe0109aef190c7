in vec3 sky;
out vec4 pixel;

void main() {
    // A little noise keeps the gradients from banding.
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    pixel = vec4(sky + noise / 255.0, 1);
}
