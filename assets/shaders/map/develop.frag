// A cutout, as the screen shows it. Its colours are multiplied by its opacity before and after.
#include frame/tone.glsl
uniform sampler2D scene;
in vec2 place;
out vec4 pixel;

void main() {
    vec4 seen = texelFetch(scene, ivec2(gl_FragCoord.xy), 0);
    pixel = vec4(toned(seen.rgb / max(seen.a, 0.001)), 1) * seen.a;
}
