layout(location = 0) in vec2 corner;
layout(location = 1) in vec4 box;      // x, y, width and height, in pixels from the top left
layout(location = 2) in vec4 colour;
layout(location = 3) in vec4 form;     // radius, blur, outline and angle
layout(location = 4) in vec4 picture;  // its box in the atlas, in texels; empty for a plain shape
uniform vec2 frame_size;
uniform sampler2D atlas;
out vec2 local, atlas_place;
flat out vec4 ink, edge;
flat out vec3 extent;  // half the size, and 1 for a picture

void main() {
    vec2 half_size = box.zw * 0.5;
    local = corner * (half_size + form.y + 1.0);
    float c = cos(form.w), s = sin(form.w);
    vec2 at = box.xy + half_size + vec2(c * local.x - s * local.y, s * local.x + c * local.y);
    atlas_place = (picture.xy + (local / box.zw + 0.5) * picture.zw) / vec2(textureSize(atlas, 0));
    ink = vec4(colour.rgb, 1) * colour.a;
    edge = vec4(min(form.x, min(half_size.x, half_size.y)), form.yzw);
    extent = vec3(half_size, picture.z > 0.0);
    gl_Position = vec4((at / frame_size * 2.0 - 1.0) * vec2(1, -1), 0, 1);
}
