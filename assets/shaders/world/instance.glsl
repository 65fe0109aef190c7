// Places a model's vertex in the world. The columns of an instance are listed in frame.py.
layout(location = 0) in vec4 place;
layout(location = 1) in vec4 scale;
layout(location = 2) in vec4 tint;
layout(location = 3) in float chunk;
uniform sampler2D meshes;  // render/meshes.py lays it out

const float SWAY = 1.0, WING = 2.0, FLAME = 3.0, GLOW = 4.0, SAIL = 5.0, LAMP = 6.0, LEAF = 7.0, LAND = 8.0, FALL = 9.0;

vec3 position, normal, colour;
vec3 finish;  // whether it takes the tint, its motion, and how a leaf's corner is spread

void read_vertex() {
    int row = int((chunk + 0.5) / float(CHUNKS_A_ROW));
    int column = ((int(chunk) - row * CHUNKS_A_ROW) * CHUNK + gl_VertexID) * 3;
    vec4 a = texelFetch(meshes, ivec2(column, row), 0);
    vec4 b = texelFetch(meshes, ivec2(column + 1, row), 0);
    vec4 c = texelFetch(meshes, ivec2(column + 2, row), 0);
    position = a.xyz;
    normal = vec3(a.w, b.xy);
    colour = vec3(b.zw, c.x);
    finish = c.yzw;
}

vec3 turned(vec3 v) {
    float c = cos(place.w), s = sin(place.w);
    return vec3(c * v.x - s * v.y, s * v.x + c * v.y, v.z);
}

// Bends the land, so that no two cliffs are alike. `_wobble` in picking.py must agree.
vec2 wobble(vec3 p) {
    float broad = 0.034 - 0.2 * min(p.z, 0.0);
    return broad * sin(p.yx * 2.9 + p.xy * 1.7) + 0.018 * sin(p.yx * 8.3 - p.xy * 3.1 + p.z * 8.0);
}

vec3 placed(vec3 point) {
    vec3 world = turned(point * scale.xyz) + place.xyz;
    if (finish.y >= LAND) world.xy += wobble(world);
    return world;
}
