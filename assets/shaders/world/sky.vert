// The picture above the horizon, behind everything else.
layout(location = 0) in vec2 corner;
uniform vec2 ahead, sky_spread;
uniform float horizon;
out vec3 along;

void main() {
    float y = mix(min(horizon - 0.02, 1.0), 1.0, corner.y * 0.5 + 0.5);
    along = vec3(ahead + vec2(ahead.y, -ahead.x) * corner.x * sky_spread.x, (y - horizon) * sky_spread.y);
    gl_Position = vec4(corner.x, y, 0.99999, 1);
}
