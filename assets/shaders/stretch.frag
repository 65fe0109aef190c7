uniform sampler2D scene;
in vec2 place;
out vec4 pixel;

void main() {
    pixel = texture(scene, place);
}
