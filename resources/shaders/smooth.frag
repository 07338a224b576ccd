// Anti-aliasing: where the brightness has an edge, it blurs along that edge and not across it.
out vec4 colour;

uniform sampler2D shaded;

vec3 pixelAt(vec2 offset) {
    return textureLod(shaded, min(gl_FragCoord.xy + offset, floor(frameSize * drawnShare) - 0.5) / frameSize, 0.0).rgb;
}

float brightnessAt(float x, float y) {
    return dot(pixelAt(vec2(x, y)), vec3(0.4, 0.3, 0.3));
}

void main() {
    float rising = brightnessAt(0.5, 0.5) - brightnessAt(-0.5, -0.5);
    float falling = brightnessAt(0.5, -0.5) - brightnessAt(-0.5, 0.5);
    vec2 along = vec2(falling - rising, rising + falling);
    float contrast = length(along);
    // The nearer an edge is to level or upright, the longer its steps are.
    float reach = min(0.4 * contrast / (min(abs(along.x), abs(along.y)) + 1e-4), 1.5);
    along *= reach / (contrast + 1e-4);
    vec3 here = pixelAt(vec2(0.0));
    colour = vec4(mix(here, 0.5 * (pixelAt(along) + pixelAt(-along)), 0.75 * smoothstep(0.04, 0.14, contrast)), 1.0);
}
