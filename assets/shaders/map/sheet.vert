// A rectangle that lies on the map's sea.
layout(location = 0) in vec2 corner;
uniform mat4 view_projection;
uniform vec4 area;
out vec2 spot, local;

void main() {
    local = corner * 0.5 + 0.5;
    spot = area.xy + local * area.zw;
    gl_Position = view_projection * vec4(spot, 0, 1);
    gl_Position.z = 0.0;
}
