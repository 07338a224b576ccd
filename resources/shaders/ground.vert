in vec4 first;    // xy: the vertex within its patch.
in vec4 instance; // The patch's corner, its step, and the sides that it shares with coarser ones.
out float depth;

const float patchCells = 16.0;

void main() {
    int sides = int(instance.w);
    vec2 vertex = first.xy;
    if ((first.x == 0.0 && (sides & 1) != 0) || (first.x == patchCells && (sides & 4) != 0))
        vertex.y -= mod(vertex.y, 2.0);
    if ((first.y == 0.0 && (sides & 2) != 0) || (first.y == patchCells && (sides & 8) != 0))
        vertex.x -= mod(vertex.x, 2.0);
    vec3 position = groundAt(min(instance.xy + vertex * instance.z, samples - 1.0) * spacing);
    depth = dot(position - eye, forward);
    gl_Position = crop * (worldToClip * vec4(position, 1.0));
}
