// A bank of mist. As it thins it tears into wisps, which drift outwards.
uniform sampler2D grain;
uniform float clock, thickness;
in vec2 spot, local;
out vec4 pixel;

void main() {
    vec2 from_middle = local * 2.0 - 1.0, squared = from_middle * from_middle;
    vec2 at = (spot - from_middle * 14.0 * (1.0 - thickness)) * vec2(1, 1.2) / 190.0 + clock * vec2(0.0016, 0);
    vec2 here = texture(grain, at).ba, sunward = texture(grain, at + vec2(-0.005, 0.007)).ba;
    float billow = dot(here, vec2(1.1, 0.9)) - 1.0, lit = dot(here - sunward, vec2(2.2, 1.5));
    float inside = 1.0 - dot(squared, squared);
    float density = smoothstep(0.3, 0.85, inside * thickness + billow * 1.2) * smoothstep(0.0, 0.25, inside);
    density *= min(thickness * 4.0, 1.0) * clamp(0.84 + billow * 0.7, 0.0, 0.96);
    vec3 colour = mix(vec3(0.74, 0.81, 0.9), vec3(1, 0.99, 0.97), clamp(0.62 + lit + billow, 0.0, 1.0));
    pixel = vec4(colour, 1) * density;
}
