in vec2 corner;
in vec2 pattern;
in float depth;
flat in vec4 tint;
out vec4 colour;

void main() {
    float body = saturated(1.0 - dot(corner, corner));
    float clearance = saturated(2.5 * (metresAhead(solidAt(gl_FragCoord.xy)) - depth));
    colour = tint * body * clearance * saturated(body + 0.6 * noiseAt(pattern).r);
}
