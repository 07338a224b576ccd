in vec4 first;    // The position, and how far out on its twig.
in vec4 second;   // The normal.
in vec4 instance; // East, south, the radius, and a random number.
out vec3 position;
out vec3 normal;
out vec3 albedo;
out vec2 exposure;

void main() {
    float angle = 40.0 * instance.w;
    mat3 turn = mat3(cos(angle), 0.0, sin(angle), 0.0, 1.0, 0.0, -sin(angle), 0.0, cos(angle));
    Spot spot = locate(instance.xy);
    // The heart of a bush is in its own shade.
    exposure = exposureOf(ambienceAt(instance.xy), spot, tap(surface, spot, vec2(0.0)).b) *
            vec2(0.5 + 0.5 * first.w, first.w);
    albedo = mix(scrubColour * vec3(0.85, 1.1, 0.95), 0.6 * bedColour, 0.6 * instance.w * instance.w * first.w);
    position = vec3(instance.x, tap(heights, spot, vec2(0.0)).r, instance.y) + instance.z * (turn * first.xyz);
#ifdef MOVING
    Wind wind = windAt(instance.xy);
    float push = breeze * min(wind.speed / 18.0, 1.3) * (0.3 + gustAt(instance.xy));
    float flutter = sin(seconds * (5.0 + 3.0 * instance.w) + angle) + 0.6 * sin(13.0 * seconds + 9.0 * second.x);
    float bend = instance.z * push * first.y * first.w * (0.3 + 0.14 * flutter);
    position += bend * vec3(wind.way.x, -0.3, wind.way.y);
#endif
    normal = turn * second.xyz;
    gl_Position = crop * (worldToClip * vec4(position, 1.0));
}
