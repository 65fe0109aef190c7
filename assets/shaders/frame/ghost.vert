#include world/instance.glsl
uniform mat4 view_projection;
uniform vec3 towards_sun;
out vec4 ghost;

void main() {
    read_vertex();
    vec3 albedo = pow(colour * mix(vec3(1), tint.rgb, finish.x), vec3(1.0 / 2.2));
    float light = 0.86 + 0.2 * dot(normalize(turned(normal)), towards_sun);
    ghost = vec4(mix(albedo, vec3(1), tint.w) * light, scale.w);
    gl_Position = view_projection * vec4(placed(position), 1);
}
