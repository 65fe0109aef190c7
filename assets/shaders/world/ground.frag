#include frame/tone.glsl
#include world/ground.glsl
in vec3 world, slope;
out vec4 pixel;

void main() {
    pixel = stored(ground_at(world) * slope);
}
