// Ground or sea whose colour was worked out beforehand, from above.
uniform sampler2D paint;
uniform vec4 paint_box;
in vec3 world, slope;
out vec4 pixel;

void main() {
    pixel = texture(paint, (world.xy - paint_box.xy) * paint_box.zw) * vec4(slope, 1);
}
