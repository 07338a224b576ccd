in vec2 corner;
flat in vec4 tint;
out vec4 colour;

void main() {
    colour = tint * saturated(1.0 - corner.x * corner.x) * step(gl_FragCoord.z, solidAt(gl_FragCoord.xy));
}
