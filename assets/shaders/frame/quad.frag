#include frame/rounded.glsl
uniform sampler2D atlas;
in vec2 local, atlas_place;
flat in vec4 ink, edge;
flat in vec3 extent;
out vec4 pixel;

void main() {
    if (extent.z > 0.5) {
        pixel = ink * textureLod(atlas, atlas_place, 0.0);
        return;
    }
    float outside = rounded_box(local, extent.xy, edge.x), soft = edge.y + 0.6;
    if (edge.z > 0.0) outside = abs(outside + edge.z * 0.5) - edge.z * 0.5;
    pixel = ink * (1.0 - smoothstep(-soft, soft, outside));
}
