layout(location = 0) in vec2 corner;
uniform vec4 crop;  // where the picture goes, from 0 to 1
out vec2 place;

void main() {
    place = (corner * 0.5 + 0.5) * crop.zw;
    gl_Position = vec4((crop.xy + place) * 2.0 - 1.0, 0, 1);
}
