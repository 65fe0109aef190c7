#include instance.glsl
uniform mat4 view_projection;

void main() {
    // Flames give light, so they are folded away and cast no shadow.
    gl_Position = finish.y == FLAME ? vec4(2, 2, 2, 1) : view_projection * vec4(world_position(), 1);
}
