uniform sampler2D shore;  // scene/island/shore.py says what it holds
uniform vec4 shore_box;

vec4 shore_at(vec2 spot) {
    return textureLod(shore, (spot - shore_box.xy) / shore_box.zw, 0.0);
}
