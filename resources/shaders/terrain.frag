in vec3 position;
in float wall;
out vec4 colour;

uniform sampler2D surface; // Sunlight, skylight, sand cover, steepness.
uniform sampler2D grain;
uniform sampler2D tint; // A layer such as the mask.
uniform float tintWidth; // Of that texture; 0 for no tint.
uniform float untinted;
uniform float fullTint;
uniform sampler2D cover; // Plants, moisture, the shore (at 0.5), the depth of water.
uniform float covered;
uniform vec3 eye;
uniform vec2 samples;
uniform vec2 spacing;
uniform vec3 sandColour;
uniform vec3 plainColour;
uniform vec3 cliffColour;
uniform vec3 scrubColour;

const vec3 sunlight = vec3(2.75, 2.35, 1.85);
const vec3 skylight = vec3(0.30, 0.29, 0.42);
const vec3 shallowColour = vec3(0.10, 0.36, 0.33);
const vec3 deepColour = vec3(0.012, 0.075, 0.15);
const vec3 belowColour = vec3(0.05, 0.16, 0.50);
const vec3 aboveColour = vec3(0.04, 0.40, 0.20);

void main() {
    vec2 at = position.xz / spacing;
    vec4 ground = texture(surface, (at + 0.5) / samples);
    // Level rock is mottled; on a cliff the same noise is read by height, which makes strata.
    float cliff = smoothstep(0.15, 0.35, ground.a);
    float level = position.y / spacing.x;
    vec2 strata = vec2(0.0006 * (at.x + at.y), 0.016 * level);
    vec4 noise = texture(grain, ground.a > 0.25 ? strata : at / 200.0) - 0.5;

    vec3 rock = mix(plainColour, cliffColour, cliff) * (1.0 + (0.35 + 0.4 * cliff) * (noise.g + noise.a));
    float sandy = smoothstep(0.15, 0.6, ground.b + 0.3 * noise.a) * (1.0 - smoothstep(0.32, 0.45, ground.a));
    vec3 albedo = mix(rock, sandColour * (1.0 + 0.05 * noise.r + 0.03 * noise.a), sandy);
    vec4 over = vec4(0.0);
    if (covered > 0.0) {
        over = texture(cover, (at + 0.5) / samples);
        albedo *= 1.0 - 0.5 * sqrt(over.g);
        // Plants grow in clumps, which close up as the cover rises.
        float clumps = texture(grain, at / 37.0).a - 0.5;
        float green = smoothstep(0.3, 0.6, 0.62 * over.r + 0.9 * clumps) * smoothstep(0.0, 0.15, over.r);
        albedo = mix(albedo, scrubColour * (1.0 + 2.0 * clumps + noise.g), 0.9 * green);
    }
    if (tintWidth > 0.0) {
        float value = texture(tint, (clamp(at, vec2(0.0), samples - 1.01) + 0.5) / vec2(tintWidth, samples.y)).r;
        float change = (value - untinted) / max(abs(value), fullTint);
        albedo = mix(albedo, change < 0.0 ? belowColour : aboveColour, 0.7 * abs(change));
    }
    // Sand darkens faster than a matt surface as the light grazes it, because its grains shade each other.
    vec3 light = albedo * (sunlight * ground.r * (0.35 + ground.r) + skylight * ground.g);
    if (over.b > 0.47) {
        float grazing = pow(1.0 - abs(normalize(eye - position).y), 4.0);
        vec3 water = mix(mix(light * vec3(0.5, 0.85, 0.9), shallowColour, min(3.0 * over.a, 0.8)), deepColour, over.a);
        light = mix(light, mix(water, vec3(0.35, 0.48, 0.70), 0.04 + 0.7 * grazing), smoothstep(0.47, 0.53, over.b));
    }
    if (wall > 0.0)
        light = plainColour * (0.45 - 0.3 * wall);

    // A soft shoulder for the highlights, then the display's gamma.
    colour = vec4(sqrt(light / (1.0 + 0.7 * light)), 1.0);
}
