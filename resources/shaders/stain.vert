// A box around the ground that an object may darken.
in vec4 first;    // A corner of the cube.
in vec4 instance; // The object's middle, and how dense it is; below 0 if its shadow is drawn elsewhere.
in vec4 rotation;
in vec4 traits; // Half of each of its sides, and whether it is round.
flat out vec4 middle;
flat out vec4 turnBack;
flat out vec4 shape;
flat out float margin; // How far the dimness spreads from its foot.

void main() {
    middle = instance;
    turnBack = rotation * vec4(-1.0, -1.0, -1.0, 1.0);
    shape = traits;
    vec2 away = -normalize(towardsSun.xz);
    mat3 axes = mat3(away.x, 0.0, away.y, 0.0, 1.0, 0.0, -away.y, 0.0, away.x);
    vec3 reach;
    for (int i = 0; i < 3; ++i)
        reach[i] = dot(abs(rotated(axes[i], turnBack)), traits.xyz);
    margin = 0.9 * min(reach.y, sqrt(traits.x * traits.z));

    float under = groundAt(instance.xz).y;
    float run = instance.w > 0.0 ? min(length(towardsSun.xz) / towardsSun.y, 10.0) : 0.0;
    float top = instance.y + reach.y;
    float tip = min(under, groundAt(instance.xz + away * run * max(top - under, 0.0)).y);
    float span = 1.3 * run * max(top - tip, 0.0);
    vec3 low = vec3(-reach.x - margin, tip - instance.y - reach.y - 0.2 * span - margin, -reach.z - margin);
    vec3 high = reach + vec3(margin + span, 0.0, margin);
    gl_Position = crop * (worldToClip * vec4(instance.xyz + axes * mix(low, high, 0.5 + 0.5 * first.xyz), 1.0));
}
