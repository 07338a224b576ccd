in vec4 first;    // The position, and the colour as 0xRRGGBB.
in vec4 second;   // The normal, or nothing for a flat one.
in vec4 instance; // Its middle and its size.
in vec4 rotation;
in vec4 traits; // A number of its own, whether it is wooden, and how rough it is.

#ifdef CASTING
out float depth;

void main() {
    gl_Position = worldToSun * vec4(instance.xyz + instance.w * rotated(first.xyz, rotation), 1.0);
    depth = gl_Position.z;
}
#else
out vec3 fromEye; // Which keeps its precision far from the map's corner.
out vec3 own;     // In metres, along its own axes.
out vec3 normal;
out vec3 albedo;
flat out vec4 turn;
flat out vec2 finish;

void main() {
    vec3 offset = instance.w * rotated(first.xyz, rotation);
    fromEye = instance.xyz - eye + offset;
    own = instance.w * first.xyz + 0.73 * traits.x;
    normal = rotated(second.xyz, rotation);
    albedo = albedoIn(first.w) * (0.92 + 0.16 * fract(0.618 * traits.x));
    turn = rotation;
    finish = traits.yz;
    gl_Position = crop * (worldToClip * vec4(instance.xyz + offset, 1.0));
}
#endif
