// A square of the sea, lifted where the sand stands out of it.
#include world/instance.glsl
#include world/shore.glsl
uniform mat4 view_projection;
out vec3 world;

void main() {
    read_vertex();
    world = placed(position);
    world.z = SEA + shore_at(world.xy).w - 0.003;
    gl_Position = view_projection * vec4(world, 1);
}
