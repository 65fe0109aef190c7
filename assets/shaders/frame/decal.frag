#include frame/rounded.glsl
#include frame/hidden.glsl
in vec2 local;
flat in vec4 outline, ink;
flat in int shape;
out vec4 pixel;

const int OUTLINE = 1, DASHED = 2, HATCHED = 3, CROSS = 4, DOT = 5, DIAMOND = 6, TRIANGLE = 7, PLUS = 8;

float distance_from_edge() {
    vec2 at = abs(local);
    if (shape == DIAMOND) return (at.x + at.y - outline.x) * 0.707;
    if (shape == TRIANGLE) return max(at.x * 0.866 + local.y * 0.5, -local.y) - outline.x * 0.5;
    if (shape == PLUS) return max(min(at.x, at.y) - outline.z, max(at.x, at.y) - outline.x);
    return rounded_box(local, outline.xy, outline.z);
}

void main() {
    float edge = distance_from_edge(), width = outline.w;
    float pixel_size = length(fwidth(local)) * 0.7;
    float line = abs(edge + width * 0.5) - width * 0.5;
    float along = abs(local.x) > abs(local.y) ? local.y : local.x;
    if (shape == OUTLINE || (shape >= DOT && width > 0.0)) edge = line;
    if (shape == DASHED) edge = max(line, (abs(fract(along * 4.5) - 0.5) - 0.3) / 4.5);
    if (shape == HATCHED) edge = max(edge, (abs(fract((local.x + local.y) * 4.0) - 0.5) - 0.2) / 5.6);
    if (shape == CROSS) edge = max(edge, abs(abs(local.x) - abs(local.y)) * 0.707 - width * 0.5);
    float through = shape >= CROSS ? 1.0 : shape == OUTLINE ? 0.5 : 0.0;
    pixel = vec4(ink.rgb, 1) * ink.a * clamp(0.5 - edge / pixel_size, 0.0, 1.0) * in_view(through);
}
