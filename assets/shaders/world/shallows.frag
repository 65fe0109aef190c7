// The sea round an island on the map, which fades out as it deepens.
#include world/water.glsl
in vec3 world;
out vec4 pixel;

void main() {
    pixel = vec4(water_at(world.xy).rgb, 1) * falling(0.3, 0.76, shore_at(world.xy).y);
}
