// From the depths seen from above: the mean height close round each point, and further round.
uniform sampler2D above;
uniform vec2 a_tile;  // in the picture's 0 to 1
uniform vec2 span;    // the heights at depths of 0 and 1
in vec2 place;
out vec4 pixel;

void main() {
    vec2 depths = vec2(0);
    for (int tap = 0; tap < 16; tap++) {
        float angle = float(tap) * 2.39996, share = (float(tap) + 0.5) / 16.0;
        float depth = textureLod(above, place + vec2(cos(angle), sin(angle)) * share * 0.4 * a_tile, 0.0).r;
        depths += depth * vec2(tap < 6 ? 1.0 / 6.0 : 0.0, 1.0 / 16.0);
    }
    pixel = vec4(span.x + (span.y - span.x) * depths, 0, 1);
}
