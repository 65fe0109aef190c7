// The mainland, with its cliffs, beaches and shallows. It is flat, and is lit as if it were not.
#include map/air.glsl
uniform sampler2D earth, grass, grain;  // frame.py says what the first two hold
uniform vec4 box;
uniform vec3 towards_sun, sun, sky;
uniform float clock;
in vec2 spot;
out vec4 pixel;

const vec3 SAND = vec3(0.86, 0.72, 0.46), SHALLOWS = vec3(0.06, 0.62, 0.58), CLIFF = vec3(0.4, 0.25, 0.16);

void main() {
    vec2 at = (spot - box.xy) / box.zw;
    vec4 bare = texture(earth, at), green = texture(grass, at);
    vec4 broad = texture(grain, spot / 110.0), fine = texture(grain, spot / 26.0);
    float soft = length(fwidth(spot)) * 0.5, ragged = (fine.b - 0.5) * 3.2 + (fine.a - 0.5) * 0.9;
    float inland = bare.a + ragged;
    // A cliff shows in front of the land, as the camera looks from the south.
    float foot = max(texture(earth, at + vec2(0, 1.25 / box.w)).a + ragged, inland + 0.15);
    float beach = foot + clamp((broad.b - 0.47) * 16.0, 0.0, 2.2);

    float rise = texture(grain, (spot + towards_sun.xy * 1.1) / 110.0).a - broad.a;
    vec3 colour = bare.rgb * (0.92 + 0.5 * (fine.a - 0.5)) * (1.0 + (broad.b - 0.5) * vec3(0.1, -0.6, -1.2));
    float lush = smoothstep(-0.04, 0.04, green.a * 1.2 - 0.6 + (broad.a - 0.5) * 1.2 + (fine.b - 0.5) * 0.5);
    colour = mix(colour, green.rgb * (1.2 + 1.6 * (fine.b - 0.5)) + vec3(0.05, 0.06, 0), lush);
    colour *= sky + sun * max(towards_sun.z - rise * 2.6 * smoothstep(0.0, 7.0, inland), 0.1);

    float surf = 1.0 - smoothstep(0.0, 1.0, abs(beach + 0.3 + 0.15 * sin(clock * 1.1 + broad.b * 30.0)) / (0.22 + soft));
    vec3 below = mix(SHALLOWS * (1.0 + 0.25 * (1.0 - smoothstep(0.0, 0.15, fine.r))), vec3(0.9), surf * 0.7);
    below = mix(below, SAND * (0.62 + 0.3 * smoothstep(0.0, 0.7, beach)), smoothstep(-soft, soft, beach));
    below *= 0.62 + 0.38 * smoothstep(0.0, 1.0, -foot);
    float face = texture(grain, spot * vec2(0.07, 0.012)).a;
    below = mix(below, CLIFF * (0.1 + 1.5 * face) * (0.7 + 0.3 * smoothstep(0.0, 0.8, -inland)), smoothstep(-soft, soft, foot));
    float shoal = smoothstep(-8.0, 0.0, beach);
    pixel = vec4(through_air(mix(below, colour, smoothstep(-soft, soft, inland))), 1) * shoal * shoal;
}
