// Light as the screen shows it, hazier towards the top, which is further off.
#include frame/tone.glsl
uniform vec3 haze;
uniform float frame_height;

vec3 through_air(vec3 light) {
    float far = max(gl_FragCoord.y / frame_height * 1.6 - 0.6, 0.0);
    return toned(mix(light, haze, far * far * far * 0.3));
}
