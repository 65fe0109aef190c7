// Places a model's vertex in the world. The columns of an instance are listed in frame.py.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 colour;
layout(location = 3) in vec2 finish;  // whether it takes the tint, and its motion
layout(location = 4) in vec4 place;
layout(location = 5) in vec4 scale;
layout(location = 6) in vec4 tint;

const float SWAY = 1.0, WING = 2.0, FLAME = 3.0, FOAM = 4.0, WATER = 5.0, FALL = 6.0;

vec3 turned(vec3 v) {
    float c = cos(place.w), s = sin(place.w);
    return vec3(c * v.x - s * v.y, s * v.x + c * v.y, v.z);
}

vec3 world_position() {
    return turned(position * scale.xyz) + place.xyz;
}
