in vec3 tint;
in float side;
in float along;
in float offset;
in float humidity;
out vec4 colour;

uniform float phase; // Negative when the lines stand still.
uniform float lineOpacity;

const float tail = 0.55; // Of the line's length.

void main() {
    // A streak with a bright head runs down the line, and fades in and out at its ends.
    float behind = phase < 0.0 ? 1.0 - along : (fract(phase + offset) * (1.0 + tail) - along) / tail;
    float streak = smoothstep(0.0, 0.05, behind) * clamp(1.0 - behind, 0.0, 1.0);
    float ends = smoothstep(0.0, 0.15, along) * (phase < 0.0 ? 1.0 : smoothstep(0.0, 0.1, 1.0 - along));
    float beads = 1.0 - humidity * smoothstep(-0.4, 0.4, sin(130.0 * along));
    float opacity = streak * ends * beads * (1.0 - side * side);
    colour = vec4(tint, 1.0) * opacity * lineOpacity * step(gl_FragCoord.z, solidAt(gl_FragCoord.xy));
}
