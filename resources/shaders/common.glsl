// What every shader starts with. World axes are in metres: x east, y up and z south.

uniform mat4 worldToClip;
uniform mat4 crop; // From the whole picture to the tile that is being drawn.
uniform vec3 eye;
uniform vec3 forward;
uniform float perspective; // 0 in the map view.
uniform float pixelSize;   // In metres, one metre ahead of the eye.
uniform vec3 toMiddle;     // From the line of sight to the middle of the tile, and on to its sides.
uniform vec3 toRight;
uniform vec3 toTop;
uniform vec2 frameSize;
uniform float drawnShare;

uniform sampler2D depths;      // Of the ground, in metres ahead of the eye; 0 where there is none.
uniform sampler2D solidDepths; // The depth buffer of all that stands still, for the overlay to hide behind.
uniform sampler2DShadow casters;
uniform mat4 worldToSun;
uniform float casterTexel; // In metres; 0 while no object casts a shadow.

uniform sampler2D flow; // The way of the wind east and south, its speed and its saturation.
uniform vec2 airSize;
uniform vec2 windWay; // These are of Weather.
uniform float breeze;
uniform float flyingSand;
uniform float storm;
uniform float dustiness;
uniform float seconds;

uniform sampler2D heights;
uniform sampler2D surface;  // The slope east and south, the depth of shadow, the cover of sand.
uniform sampler2D ambience; // The open sky, the height of what casts a shadow, the sand nearby.
uniform sampler2D grain;    // Noise, its slope each way, other noise.
uniform vec2 samples;
uniform vec2 spacing;
uniform vec2 atlas; // The size of the textures that hold both the map and its close-up.
uniform vec2 ambienceSize;
uniform vec4 closeBounds;
uniform vec2 closeShift;
uniform float cell;
uniform float wrapped;
uniform float waterLevel;
uniform float foot;
uniform float lowest;
uniform float halfShadow;

uniform vec3 towardsSun;
uniform vec3 sunlight;
uniform vec3 skylight;
uniform vec3 zenith;
uniform vec3 horizon;
uniform vec3 glow;
uniform float haziness;  // For each metre, at the lowest ground.
uniform float hazeDepth; // The height at which the air is much clearer.
uniform vec3 sandColour;
uniform vec3 plainColour;
uniform vec3 cliffColour;
uniform vec3 bedColour;
uniform vec3 scrubColour;

float saturated(float value) {
    return clamp(value, 0.0, 1.0);
}

// 1 for a pattern of this size, and 0 once it is too small to draw.
float resolved(float size, float footprint) {
    return saturated(1.5 - 3.0 * footprint / size);
}

vec3 rotated(vec3 vector, vec4 quaternion) {
    return vector + 2.0 * cross(quaternion.xyz, cross(quaternion.xyz, vector) + quaternion.w * vector);
}

// From 0xRRGGBB, into linear light.
vec3 albedoIn(float number) {
    int rgb = int(number);
    vec3 shown = vec3(rgb >> 16, (rgb >> 8) & 255, rgb & 255) / 255.0;
    return shown * shown;
}

vec3 positionAt(vec2 pixel, float depth) {
    vec2 across = 2.0 * pixel / (frameSize * drawnShare) - 1.0;
    return eye + depth * forward + mix(1.0, depth, perspective) * (toMiddle + across.x * toRight + across.y * toTop);
}

float solidAt(vec2 pixel) {
    return texelFetch(solidDepths, ivec2(pixel), 0).r;
}

// From a value of the depth buffer.
float metresAhead(float buffered) {
    vec2 atEye = (worldToClip * vec4(eye, 1.0)).zw;
    vec2 eachMetre = (worldToClip * vec4(forward, 0.0)).zw;
    float clip = 2.0 * buffered - 1.0;
    return (clip * atEye.y - atEye.x) / (eachMetre.x - clip * eachMetre.y);
}

// Whether the ground is what shows at a pixel, whose nearest solid is this far ahead.
bool showsGround(vec2 pixel, float solid) {
    return abs(texelFetch(depths, ivec2(pixel), 0).r - solid) < 0.02 * solid;
}

// A place in the textures of the ground.
struct Spot {
    vec2 texel;
    vec2 last;
    float spacing;
};

Spot locate(vec2 metres) {
    bool close = all(greaterThan(metres, closeBounds.xy)) && all(lessThan(metres, closeBounds.zw));
    return Spot(close ? metres / cell + closeShift : metres / spacing, close ? atlas : samples - 1.001,
                close ? cell : spacing.x);
}

vec4 tap(sampler2D map, Spot spot, vec2 offset) {
    return textureLod(map, (clamp(spot.texel + offset, vec2(0.0), spot.last) + 0.5) / atlas, 0.0);
}

// A cubic B-spline from four filtered taps, which leaves no trace of the grid.
vec4 smoothTap(sampler2D map, Spot spot) {
    vec2 f = fract(spot.texel);
    vec2 g = 1.0 - f;
    vec2 second = 2.0 / 3.0 - f * f * (1.0 - 0.5 * f);
    vec2 lower = g * g * g / 6.0 + second;
    vec2 before = second / lower - 1.0 - f;
    vec2 after = f * f * f / 6.0 / (1.0 - lower) + g;
    return mix(mix(tap(map, spot, after), tap(map, spot, vec2(before.x, after.y)), lower.x),
               mix(tap(map, spot, vec2(after.x, before.y)), tap(map, spot, before), lower.x), lower.y);
}

// Where a place is in a grid of any size over the map. `shape` is its width, its height and its texture's width.
vec2 gridAt(vec3 shape, vec2 metres) {
    vec2 share = metres / (spacing * (samples - 1.0 + wrapped));
    return (clamp(share * (shape.xy - 1.0 + wrapped), vec2(0.0), shape.xy - 1.001) + 0.5) / shape.zy;
}

vec3 groundAt(vec2 metres) {
    return vec3(metres.x, max(smoothTap(heights, locate(metres)).r, waterLevel), metres.y);
}

vec2 slopeIn(vec2 bytes) {
    vec2 squeezed = 2.0 * bytes - 1.0;
    return 0.5 * squeezed / max(1.0 - length(squeezed), 0.02);
}

vec4 noiseAt(vec2 tiles) {
    return 2.0 * textureLod(grain, tiles, 0.0) - 1.0;
}

vec4 ambienceAt(vec2 metres) {
    return textureLod(ambience, gridAt(ambienceSize.xyx, metres), 0.0);
}

// The share of the sky that is open, and the share of the sun, whose shadows soften with their length.
vec2 exposureOf(vec4 around, Spot spot, float shadowByte) {
    float depth = shadowByte / (1.002 - shadowByte);
    float blur = 0.8 * around.g / (1.01 - around.g);
    float edge = 0.17 * spot.spacing / spacing.x;
    return vec2(around.r, 1.0 - smoothstep(0.45 * edge, 1.25 * edge + blur, depth));
}

// The sunlight that gets past the objects in the foreground.
float pastCasters(vec3 position, vec3 normal) {
    vec3 at = 0.5 + 0.5 * (worldToSun * vec4(position + casterTexel * (1.5 * normal + towardsSun), 1.0)).xyz;
    const vec3 aside = vec3(0.75, 0.35, 0.0) / 2048.0;
    const vec3 across = vec3(-0.35, 0.75, 0.0) / 2048.0;
    float passed = textureLod(casters, at + aside, 0.0) + textureLod(casters, at - aside, 0.0) +
                   textureLod(casters, at + across, 0.0) + textureLod(casters, at - across, 0.0);
    return casterTexel > 0.0 && all(lessThan(abs(at - 0.5), vec3(0.499))) ? 0.25 * passed : 1.0;
}

struct Wind {
    vec2 way;
    float speed; // In m/s.
    float saturation;
};

Wind windAt(vec2 metres) {
    vec4 texel = textureLod(flow, gridAt(airSize.xyx, metres), 0.0);
    return Wind(normalize(texel.xy - 0.5 + 1e-5), 64.0 * texel.z, texel.w);
}

// From 0 to 1, in patches that travel with the wind.
float gustAt(vec2 metres) {
    return saturated(0.5 + 1.1 * noiseAt((metres - 7.0 * seconds * windWay) / 170.0).r);
}

// The blue of the open sky, and sunlight thrown back by the ground that hides the rest of it.
vec3 ambientLight(vec3 normal, float open) {
    float sky = open * (0.5 + 0.5 * normal.y);
    vec3 ground = mix(sandColour, plainColour, 0.15) * sunlight * (0.14 + towardsSun.y);
    float opposite = 0.5 - 0.3 * dot(normal.xz, towardsSun.xz);
    return skylight * sky + ground * open *
            (0.12 + opposite * (1.1 * (1.0 - normal.y) / (2.0 - normal.y) + 0.5 * (1.0 - open)));
}

// The colour of distant air in a direction.
vec3 hazeColour(vec3 ray) {
    float sunward = 0.5 + 0.5 * dot(ray, towardsSun);
    sunward *= sunward;
    sunward *= sunward;
    return horizon * (0.72 + 0.1 * sunward) + 0.5 * glow * sunward * sunward;
}

vec3 skyColour(vec3 ray) {
    float low = 1.0 / (1.0 + 6.0 * max(ray.y, 0.0));
    float fromSun = 1.0 - dot(ray, towardsSun);
    return mix(zenith * (0.7 + 1.5 * low), hazeColour(ray), low * low) + glow * 0.007 / (0.004 + fromSun) * (1.0 - low);
}

vec3 throughAir(vec3 light, vec3 position) {
    vec3 way = position - eye;
    float range = length(way);
    vec2 thinning = 1.0 + max(vec2(eye.y, position.y) - lowest, 0.0) / hazeDepth;
    // Blue is scattered most.
    vec3 depth = haziness * range / (thinning.x * thinning.y) * mix(vec3(1.0), zenith / max(zenith.b, zenith.r), 0.3);
    depth += dustiness * range;
    return mix(hazeColour(way / range), light, 1.0 / (1.0 + depth + 0.5 * depth * depth));
}

// The light of sand in the air, which is brightest against the sun.
vec3 flyingLight(vec3 ray, float sunlit) {
    float sunward = 0.5 + 0.5 * dot(ray, towardsSun);
    const vec3 pale = vec3(0.8, 0.7, 0.55);
    return mix(sandColour, pale, 0.45) * sunlight * sunlit * (0.4 + 0.6 * towardsSun.y + 0.45 * sunward * sunward) +
           mix(sandColour, pale, 0.1 + 0.35 * storm) * (1.25 + 0.4 * storm) * ambientLight(vec3(0.0, 1.0, 0.0), 1.0);
}

// A film's toe and shoulder, then the display's gamma. Most of the hue is kept, or sunlit sand would bleach to yellow.
vec3 developed(vec3 light) {
    vec4 level = vec4(light, max(light.r, max(light.g, light.b)));
    vec4 gain = 1.05 * (level + 0.15) / (level * (level + 0.42) + 0.22);
    return sqrt(light * mix(vec3(gain.a), gain.rgb, 0.3 + 0.7 * saturated(0.4 * level.a - 0.4)));
}

// What the patterns of rock are counted in: a metre, or more on a map too coarse to show that.
float rockUnit() {
    return max(0.5 * cell, 1.0);
}

// Beds of rock lie by height, and dip a little.
float bedLevel(vec3 position) {
    return (position.y + 0.012 * position.x) / rockUnit();
}

vec3 strataAt(vec3 position, float waver) {
    float along = 0.00011 * (position.x - position.z) / rockUnit();
    vec4 beds = noiseAt(vec2(along + 0.31, (bedLevel(position) + waver) / 120.0));
    return mix(cliffColour, bedColour, 0.7 * smoothstep(0.0, 0.4, beds.r)) * (1.0 + 0.3 * beds.a);
}
