// An island on the horizon, pale with distance.
#include world/instance.glsl
#include world/sky.glsl
uniform mat4 far_view;
out vec3 seen;

void main() {
    read_vertex();
    vec3 world = placed(position), facing = normalize(turned(normal / max(scale.xyz, 0.001)) + 1e-6);
    vec3 light = sky * 0.7 + sun * max(dot(facing, towards_sun), 0.0) * 0.4;
    float clearness = 17.0 / length(world.xy) * (0.3 + 0.75 * min((world.z - SEA) * 2.6, 1.0));
    vec3 air = mix(clear_sky(normalize(vec3(world.xy, 0))), zenith, 0.22 + 0.3 * min((world.z - SEA) * 2.6, 1.0)) * 0.9;
    seen = mix(air, colour * mix(vec3(1), tint.rgb, finish.x) * light, min(clearness, 0.8));
    gl_Position = far_view * vec4(world, 1);
}
