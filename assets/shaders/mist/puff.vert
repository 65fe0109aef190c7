// A heap of cloud that faces the camera. The columns are listed in frame.py.
layout(location = 0) in vec2 corner;
layout(location = 1) in vec4 place;
layout(location = 2) in vec4 form;
uniform mat4 view_projection;
uniform vec3 lit, shaded;
out vec2 spot;
noperspective out vec2 on_screen;
flat out vec3 bright, dim;
flat out vec3 fading;  // its opacity, its depth, and the depth over which it fades into the land

const float SHAPES = 6.0, SQUASH = 0.8;

float depth_of(vec3 point) {
    vec4 clip = view_projection * vec4(point, 1);
    return clip.z / clip.w * 0.5 + 0.5;
}

void main() {
    vec3 ahead = normalize(vec3(view_projection[0][3], view_projection[1][3], view_projection[2][3]));
    vec3 right = normalize(cross(ahead, vec3(0, 0, 1))), up = cross(right, ahead);
    gl_Position = view_projection * vec4(place.xyz + (right * corner.x + up * corner.y * SQUASH) * place.w, 1);
    on_screen = gl_Position.xy / gl_Position.w * 0.5 + 0.5;
    spot = vec2((corner.x * 0.5 + 0.5 + form.y) / SHAPES, 0.5 - corner.y * 0.5);
    float front = depth_of(place.xyz - ahead * place.w * 0.55);
    fading = vec3(form.x, front, depth_of(place.xyz) - front);
    bright = mix(lit, vec3(1.04, 1.03, 0.95), form.z) * form.w;
    dim = mix(shaded, vec3(1, 0.8, 0.42), form.z) * form.w;
}
