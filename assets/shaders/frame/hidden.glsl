// Ghosts and marks are drawn over the kept picture, and hide behind its depths.
uniform sampler2D scene_depth;
uniform vec2 frame_size;

float in_view(float through) {
    float nearest = textureLod(scene_depth, gl_FragCoord.xy / frame_size, 0.0).r;
    return gl_FragCoord.z <= nearest ? 1.0 : through;
}
