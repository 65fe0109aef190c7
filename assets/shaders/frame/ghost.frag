#include frame/hidden.glsl
in vec4 ghost;
out vec4 pixel;

void main() {
    pixel = vec4(ghost.rgb, 1) * ghost.a * in_view(0.2);
}
