#include rounded.glsl
#if OVERLAY
#include hidden.glsl
#endif
in vec2 local;
flat in vec4 outline, ink;
flat in int shape;
out vec4 pixel;

const int FILLED = 1, OUTLINE = 2, DASHED = 3, HATCHED = 4, CROSS = 5;

void main() {
    float edge = rounded_box(local, outline.xy, outline.z), width = outline.w;
#if OVERLAY
    float pixel_size = length(fwidth(local)) * 0.7;
    float line = abs(edge + width * 0.5) - width * 0.5;
    float along = abs(local.x) > abs(local.y) ? local.y : local.x;
    if (shape == OUTLINE) edge = line;
    if (shape == DASHED) edge = max(line, (abs(fract(along * 4.5) - 0.5) - 0.3) / 4.5);
    if (shape == HATCHED) edge = max(edge, (abs(fract((local.x + local.y) * 4.0) - 0.5) - 0.2) / 5.6);
    if (shape == CROSS) edge = max(edge, abs(abs(local.x) - abs(local.y)) * 0.707 - width * 0.5);
    float cover = clamp(0.5 - edge / pixel_size, 0.0, 1.0) * in_view(shape == CROSS ? 1.0 : shape == OUTLINE ? 0.35 : 0.12);
#else
    float cover = smoothstep(0.0, 1.0, -edge / width);
#endif
    pixel = vec4(ink.rgb, 1) * ink.a * cover;
}
