#include world/water.glsl
#include world/paint.glsl
uniform vec4 sea_box;
in vec2 place;
out vec4 pixel;

void main() {
    vec4 water = water_at(unsqueezed(place * 2.0 - 1.0) / sea_box.zw + sea_box.xy);
    pixel = vec4(to_paint(water.rgb), water.a);
}
