// An arch that fills its rectangle. `risen` draws it from one foot to the other.
uniform float risen, nearness;
in vec2 local;
out vec4 pixel;

void main() {
    float across = (length(vec2(local.x * 2.0 - 1.0, local.y)) - 0.86) / 0.14;
    if (across < 0.0 || across > 1.0) discard;
    vec3 colour = 0.62 + 0.45 * cos(5.2 * (1.0 - across) - vec3(0, 2.1, 4.2));
    float strength = sin(across * 3.1416) * smoothstep(0.0, 0.35, local.y);
    pixel = vec4(colour, 0.8) * 0.5 * (1.0 - nearness) * strength * smoothstep(0.0, 0.1, risen * 1.1 - local.x);
}
