// The map's edge is a cut through the ground: water, over sand, over beds of rock.
in vec3 position;
flat in vec3 normal;
out vec4 colour;

uniform sampler2D edgeSand; // Its depth along each side, a row for each.
uniform vec2 edgeSandSize;

void main() {
    Spot spot = locate(position.xz);
    float footprint = max(fwidth(position.y), 1e-6);
    float ground = tap(heights, spot, vec2(0.0)).r;
    float side = normal.x != 0.0 ? 1.0 + normal.x : 2.0 + normal.z;
    float along = normal.x != 0.0 ? position.z / spacing.y : position.x / spacing.x;
    float depth = textureLod(edgeSand, (vec2(along, side) + 0.5) / edgeSandSize, 0.0).r;
    float sandy = saturated(0.5 + (position.y - ground + depth) / footprint) * saturated(depth / footprint);

    // Each bed is of one colour, and thick enough to see on a map of any size.
    float thickness = max(samples.x * spacing.x / 450.0 / rockUnit(), 1.0);
    vec3 rock = strataAt(position, -mod(bedLevel(position), thickness));
    rock *= 0.62 + 0.2 * noiseAt(vec2(0.7, 0.043 * floor(bedLevel(position) / thickness))).a;
    vec3 albedo = mix(rock, sandColour, sandy);
    if (ground < waterLevel)
        albedo = mix(albedo, vec3(0.03, 0.22, 0.30), saturated(0.5 + (position.y - ground) / footprint));
    float shade = 0.55 + 0.45 * saturated((position.y - foot) / (0.02 * samples.x * spacing.x));
    vec3 light = 0.3 * sunlight * (max(dot(normal, towardsSun), 0.0) + 0.3) + skylight;
    colour = vec4(developed(throughAir(albedo * light * shade, position)), 1.0);
}
