// A rectangle of the sea, behind everything else.
layout(location = 0) in vec2 corner;
uniform mat4 view_projection;
uniform vec4 area;
uniform float depth;
out vec3 world, slope;

void main() {
    world = vec3(area.xy + (corner * 0.5 + 0.5) * area.zw, SEA);
    slope = vec3(1);
    gl_Position = view_projection * vec4(world, 1);
    gl_Position.z = gl_Position.w * depth;
}
