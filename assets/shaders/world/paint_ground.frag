#include world/ground.glsl
#include world/paint.glsl
in vec3 world, slope;
out vec4 pixel;

void main() {
    vec3 light = ground_at(world);
    pixel = vec4(to_paint(light), afloat);
}
