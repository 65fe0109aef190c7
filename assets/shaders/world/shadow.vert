#include world/motion.glsl
uniform mat4 view_projection;

void main() {
    read_vertex();
    // What gives light is folded away, and casts no shadow.
    bool shines = finish.y == FLAME || finish.y == GLOW;
    gl_Position = shines ? vec4(2, 2, 2, 1) : view_projection * vec4(moved(), 1);
}
