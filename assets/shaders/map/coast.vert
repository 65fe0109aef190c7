// A square of the map that has some of the mainland in it.
#include world/instance.glsl
uniform mat4 view_projection;
out vec2 spot;

void main() {
    read_vertex();
    spot = position.xy * scale.xy + place.xy;
    gl_Position = view_projection * vec4(spot, 0, 1);
    gl_Position.z = 0.0;
}
