// Light is linear, and stays so until frame/tone.glsl.
uniform vec3 towards_sun, sun, sky, bounce, eye;
uniform mat4 to_shadow_map;
uniform float shadow_lift;  // in world units
uniform sampler2D heights;  // of what stands near each point, and further round it
uniform vec4 heights_box;

const vec3 FIRELIGHT = vec3(1.9, 0.52, 0.07);

// From 1 down to 0. GLSL leaves smoothstep undefined when its edges are reversed.
float falling(float low, float high, float x) {
    return 1.0 - smoothstep(low, high, x);
}

vec3 shadow_place_of(vec3 world, vec3 facing) {
    return (to_shadow_map * vec4(world + facing * shadow_lift, 1)).xyz;
}

vec2 heights_at(vec2 spot) {
    return textureLod(heights, (spot - heights_box.xy) * heights_box.zw, 0.0).xy;
}

// How much of the sky a point can see.
float open_at(vec3 world) {
    return 1.0 / (1.0 + dot(max(heights_at(world.xy) - world.z - 0.01, 0.0), vec2(3.2, 4.6)));
}
