#include map/air.glsl
in vec3 lit;
out vec4 pixel;

void main() {
    pixel = vec4(through_air(lit), 1);
}
