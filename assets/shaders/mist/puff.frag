// tools/puffs.py says what the picture holds.
uniform sampler2D puffs, scene_depth;
in vec2 spot;
noperspective in vec2 on_screen;
flat in vec3 bright, dim, fading;
out vec4 pixel;

void main() {
    vec4 puff = texture(puffs, spot);
    float clearance = (textureLod(scene_depth, on_screen, 0.0).r - fading.y) / fading.z;
    pixel = vec4(mix(dim, bright, puff.r), 1) * puff.a * fading.x * clamp(clearance, 0.0, 1.0);
}
