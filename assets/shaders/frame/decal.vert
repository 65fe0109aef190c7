// A shape that lies flat on the ground. The columns are listed in frame.py.
layout(location = 0) in vec2 corner;
layout(location = 1) in vec4 place;
layout(location = 2) in vec4 form;
layout(location = 3) in vec4 colour;
uniform mat4 view_projection;
out vec2 local;
flat out vec4 outline, ink;
flat out int shape;

void main() {
    shape = int(place.w);
    local = corner * (form.xy + 0.03);
    outline = form;
    ink = colour;
    gl_Position = view_projection * vec4(place.xyz + vec3(local, 0), 1);
}
