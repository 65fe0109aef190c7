uniform sampler2D scene;
uniform vec4 crop;
in vec2 place;
out vec4 pixel;

void main() {
    pixel = texture(scene, min(place, crop.zw - 0.5 / vec2(textureSize(scene, 0))));
}
