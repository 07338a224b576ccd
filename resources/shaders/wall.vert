in vec4 first;    // x: the vertex along the patch's side; y: 1 at the foot.
in vec4 instance; // The patch's corner, its step, and which side: west, north, east or south.
out vec3 position;
flat out vec3 normal;

const float patchCells = 16.0;

void main() {
    int side = int(instance.w);
    float far = side >= 2 ? patchCells : 0.0;
    vec2 vertex = side % 2 == 0 ? vec2(far, first.x) : vec2(first.x, far);
    position = groundAt(min(instance.xy + vertex * instance.z, samples - 1.0) * spacing);
    position.y = mix(position.y, foot, first.y);
    normal = (side % 2 == 0 ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0)) * (side >= 2 ? 1.0 : -1.0);
    gl_Position = crop * (worldToClip * vec4(position, 1.0));
}
