#include frame/tone.glsl
in vec3 seen;
out vec4 pixel;

void main() {
    pixel = stored(seen);
}
