// Places a model's vertex in the world. The columns of an instance are listed in frame.py.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 colour;
layout(location = 3) in vec2 finish;  // whether it takes the tint, and its motion
layout(location = 4) in vec4 place;
layout(location = 5) in vec4 scale;
layout(location = 6) in vec4 tint;

const float SWAY = 1.0, WING = 2.0, FLAME = 3.0, GLOW = 4.0, SAIL = 5.0, LAND = 6.0, FALL = 7.0;

vec3 turned(vec3 v) {
    float c = cos(place.w), s = sin(place.w);
    return vec3(c * v.x - s * v.y, s * v.x + c * v.y, v.z);
}

// Bends the land, so that no two cliffs are alike. `_wobble` in picking.py must agree.
vec2 wobble(vec3 p) {
    return 0.026 * sin(p.yx * 4.3 + p.xy * 1.9) + 0.016 * sin(p.yx * 9.7 - p.xy * 3.1 + p.z * 8.0);
}

vec3 placed(vec3 point) {
    vec3 world = turned(point * scale.xyz) + place.xyz;
    if (finish.y >= LAND) world.xy += wobble(world);
    return world;
}
