#include world/instance.glsl
uniform mat4 view_projection;
out vec3 world, slope;

void main() {
    read_vertex();
    world = placed(position);
    gl_Position = view_projection * vec4(world, 1);
    // Where the turf rolls over an edge it looks like the flat ground just inside, but for its light.
    vec3 facing = turned(normal);
    world += vec3(-facing.xy * 0.12, place.z - world.z);
    slope = colour * (1.0 + dot(facing.xy, vec2(-0.3, 0.12)) - 0.22 * (1.0 - facing.z));
}
