// A rectangle of the sea, behind all but the sky.
layout(location = 0) in vec2 corner;
uniform mat4 view_projection;
uniform vec2 sea_middle;
uniform vec4 sea_reach;  // from its middle to the middles of two sides
out vec3 world;

void main() {
    world = vec3(sea_middle + corner.x * sea_reach.xy + corner.y * sea_reach.zw, SEA);
    gl_Position = view_projection * vec4(world, 1);
    gl_Position.z = gl_Position.w * 0.9999;
}
