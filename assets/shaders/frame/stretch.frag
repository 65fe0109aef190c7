// The kept picture, seen through the air. Its alpha is 1 on land and 0 at sea.
uniform sampler2D scene, mist;
uniform vec3 haze, grade;
uniform float haziness, opacity;
in vec2 place;
out vec4 pixel;

void main() {
    vec4 seen = texture(scene, place);
    vec2 out_from = place - vec2(0.5, 0.55);
    float far = max(place.y * 1.7 - 0.7, 0.0);
    float air = haziness * (1.0 - 0.92 * seen.a);
    vec3 colour = seen.rgb * (1.0 - 0.5 * air * dot(out_from, out_from));
    colour = mix(colour, haze, far * far * air * 0.72);
#if MIST
    vec4 cloud = texture(mist, place);
    colour = colour * (1.0 - cloud.a) + cloud.rgb;
#endif
    pixel = vec4(colour * grade, 1) * opacity;
}
