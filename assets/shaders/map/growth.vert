// A tree or a peak of the mainland. They are drawn from the back to the front, with no depths.
#include world/instance.glsl
uniform mat4 view_projection;
uniform vec3 towards_sun, sun, sky, bounce;
out vec3 lit;

void main() {
    read_vertex();
    vec3 facing = normalize(turned(normal) + 1e-6);
    vec3 light = mix(bounce, sky, facing.z * 0.5 + 0.5) + sun * 0.85 * max(dot(facing, towards_sun), 0.0);
    lit = colour * mix(vec3(1), tint.rgb, finish.x) * light * min(0.55 + position.z * 2.0, 1.0);
    gl_Position = view_projection * vec4(placed(position), 1);
    gl_Position.z = 0.0;
}
