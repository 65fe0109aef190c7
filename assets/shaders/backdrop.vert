layout(location = 0) in vec2 position;
layout(location = 1) in vec3 colour;
out vec3 sky;

void main() {
    sky = colour;
    gl_Position = vec4(position, 0, 1);
}
