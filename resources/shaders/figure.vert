in vec4 first;  // The position, and the colour as 0xRRGGBB.
in vec4 second; // The normal.
out vec3 position;
out vec3 normal;
out vec3 albedo;
out vec2 exposure;

uniform vec4 figure;

void main() {
    albedo = albedoIn(first.w);
    Spot spot = locate(figure.xz);
    exposure = exposureOf(ambienceAt(figure.xz), spot, tap(surface, spot, vec2(0.0)).b);
    position = groundAt(figure.xz) + first.xyz;
    normal = second.xyz;
    gl_Position = crop * (worldToClip * vec4(position, 1.0));
}
