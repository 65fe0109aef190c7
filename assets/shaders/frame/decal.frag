#include frame/rounded.glsl
#include frame/hidden.glsl
in vec2 local;
flat in vec4 outline, ink;
flat in int shape;
out vec4 pixel;

const int OUTLINE = 1, DASHED = 2, HATCHED = 3, CROSS = 4;

void main() {
    float edge = rounded_box(local, outline.xy, outline.z), width = outline.w;
    float pixel_size = length(fwidth(local)) * 0.7;
    float line = abs(edge + width * 0.5) - width * 0.5;
    float along = abs(local.x) > abs(local.y) ? local.y : local.x;
    if (shape == OUTLINE) edge = line;
    if (shape == DASHED) edge = max(line, (abs(fract(along * 4.5) - 0.5) - 0.3) / 4.5);
    if (shape == HATCHED) edge = max(edge, (abs(fract((local.x + local.y) * 4.0) - 0.5) - 0.2) / 5.6);
    if (shape == CROSS) edge = max(edge, abs(abs(local.x) - abs(local.y)) * 0.707 - width * 0.5);
    float through = shape >= CROSS ? 1.0 : shape == OUTLINE ? 0.5 : 0.0;
    pixel = vec4(ink.rgb, 1) * ink.a * clamp(0.5 - edge / pixel_size, 0.0, 1.0) * in_view(through);
}
