// The mean of each pixel's samples, and the depth of its first.
uniform sampler2DMS colours, depths;
out vec4 pixel;

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    pixel = vec4(0);
    for (int number = 0; number < SAMPLES; number++) pixel += texelFetch(colours, at, number);
    pixel /= float(SAMPLES);
    gl_FragDepth = texelFetch(depths, at, 0).r;
}
