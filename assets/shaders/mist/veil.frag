// The fog that lies on the ground under the clouds, and shows exactly which tiles are in mist.
uniform sampler2D scene_depth, veil, grain;
uniform mat4 to_world;
uniform vec3 lit, shaded;
in vec2 place;
out vec4 pixel;

const float SEA_DEPTH = 0.998;  // the sea and the far islands are drawn behind everything

void main() {
    float depth = textureLod(scene_depth, place, 0.0).r;
    vec4 point = to_world * vec4(vec3(place, depth) * 2.0 - 1.0, 1);
    vec3 world = point.xyz / point.w;
    float wisp = texture(grain, world.xy / 9.0).a - 0.5;
    vec4 here = texture(veil, (vec2(world.x, -world.y) + 1.0) / vec2(textureSize(veil, 0)));
    float thickness = smoothstep(0.2, 0.95, here.x + wisp * 0.5 * min(here.x * 3.0, 1.0));
    // Peaks rise out of it, and it spills only a little way down the coast.
    thickness *= 1.0 - 0.8 * smoothstep(0.25, 0.95, world.z - here.y);
    thickness *= smoothstep(0.0, 1.0, 1.0 - world.z / SEA) * step(depth, SEA_DEPTH);
    vec3 colour = mix(shaded, lit, 0.3 + wisp * 0.6);
    pixel = vec4(mix(colour, vec3(1, 0.9, 0.6), here.z * 0.6), 1) * thickness * 0.78;
}
