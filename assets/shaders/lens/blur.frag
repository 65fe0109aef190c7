// One step of the chain: a picture at half or twice its size. If GLOW, only the light that blooms.
uniform sampler2D source;
uniform float share;
in vec2 place;
out vec4 pixel;

void main() {
    vec2 reach = 0.9 / vec2(textureSize(source, 0));
    vec4 seen = texture(source, place + reach) + texture(source, place - reach);
    reach.x = -reach.x;
    seen = min((seen + texture(source, place + reach) + texture(source, place - reach)) * 0.25, 12.0);
#if GLOW && WIDE
    pixel = vec4(seen.rgb * max(1.0 - 1.0 / max(max(seen.r, seen.g), 0.001), 0.0), 1);
#elif GLOW
    pixel = vec4(seen.rgb * seen.rgb * vec3(1, 0.8, 0.55) * seen.a * 4.0, 1);
#else
    pixel = seen * share;
#endif
}
