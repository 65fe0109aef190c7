// Ghosts and marks are drawn over the kept picture, and hide behind its depths.
uniform sampler2D scene_depth;
uniform vec2 frame_size;
uniform vec4 crop;

float in_view(float through) {
    vec2 place = gl_FragCoord.xy / frame_size - crop.xy;
    bool outside = any(lessThan(place, vec2(0))) || any(greaterThan(place, crop.zw));
    return outside || gl_FragCoord.z <= textureLod(scene_depth, place, 0.0).r ? 1.0 : through;
}
