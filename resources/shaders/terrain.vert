in vec4 first; // xy: the place in the unit square; z: 1 at the foot of the wall.
out vec3 position;
out float wall;

uniform sampler2D heights;
uniform vec2 samples;
uniform vec2 spacing;
uniform float foot;
uniform float waterLevel;
uniform mat4 worldToClip;
uniform vec3 eye;
uniform vec3 target;

// Spreads the mesh so that its cells grow with their distance from what the camera is looking at. One mesh so serves
// every view, with no cracks.
vec2 sampleFor(vec2 share) {
    vec2 last = samples - 1.0;
    vec2 focus = clamp(mix(target.xz, eye.xz, 0.15) / spacing, vec2(0.0), last);
    vec2 reach = 0.3 * distance(eye, target) / spacing;
    vec2 steps = mix(-log(1.0 + focus / reach), log(1.0 + (last - focus) / reach), share);
    return clamp(round(focus + sign(steps) * reach * (exp(abs(steps)) - 1.0)), vec2(0.0), last);
}

void main() {
    vec2 at = sampleFor(first.xy);
    float ground = max(texelFetch(heights, ivec2(at), 0).r, waterLevel);
    wall = first.z;
    position = vec3(at.x * spacing.x, mix(ground, foot, wall), at.y * spacing.y);
    gl_Position = worldToClip * vec4(position, 1.0);
}
