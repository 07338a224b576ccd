// Shades each pixel of the ground from its depth. Scene::chooseShading() defines the macros.
in vec3 aside;
out vec4 colour;

uniform vec2 drift; // The way that the sand goes.
uniform float repose;
uniform vec4 figure; // Where it stands; w is 0 for none.

// What is known of the ground at a pixel.
struct Site {
    vec3 position;
    vec3 ray;
    Spot spot;
    float pixel;     // The metres that it spans, square to the ray.
    float footprint; // And along the ground.
    vec2 slope;
    float hollow;
    float steepest; // Of the slopes next to it.
    float sand;
    float sandNearby;
    float shadow;
    vec4 broad; // Noise, from hundreds of metres down to centimetres.
    vec4 middling;
    vec4 fine;
    vec4 finest;
    vec4 grit;
    vec2 windward; // The place, along the drift and across it.
    vec4 streaks;  // Noise that the wind has drawn out.
    vec4 trains;   // The ways of two trains of ripples, either side of the wind here.
    float lead;    // How far the second has the better of the first, from −1 to 1.
    float trodden; // From 0 to 1.
};

struct Material {
    vec3 albedo;
    vec3 normal;
    float sheen;
    float shade; // Cast by what is too small for the mesh.
};

vec3 normalOf(vec2 slope) {
    return normalize(vec3(-slope.x, 1.0, -slope.y));
}

Material blended(Material first, Material second, float share) {
    return Material(mix(first.albedo, second.albedo, share), mix(first.normal, second.normal, share),
                    mix(first.sheen, second.sheen, share), mix(first.shade, second.shade, share));
}

#ifdef FINE
// The grid blurs a brink over a few cells. This gives a pixel the slope of whichever side it is on.
vec2 creased(vec2 here, vec2 before, vec2 after, float sharpness) {
    vec2 change = after - before;
    float share = dot(here - before, change) / (dot(change, change) + 1e-6);
    // A narrow slip face is steeper than either side, and stays so.
    return here + change * (saturated(0.5 + sharpness * (share - 0.5)) - saturated(share));
}

void readGround(inout Site site) {
    const float reach = 2.2; // Clear of the blur, or the brink would waver.
    vec4 here = smoothTap(surface, site.spot);
    vec2 west = slopeIn(tap(surface, site.spot, vec2(-reach, 0.0)).xy);
    vec2 east = slopeIn(tap(surface, site.spot, vec2(reach, 0.0)).xy);
    vec2 north = slopeIn(tap(surface, site.spot, vec2(0.0, -reach)).xy);
    vec2 south = slopeIn(tap(surface, site.spot, vec2(0.0, reach)).xy);
    site.slope = slopeIn(here.xy);
    site.hollow = east.x - west.x + south.y - north.y;
    site.steepest = sqrt(max(max(dot(west, west), dot(east, east)), max(dot(north, north), dot(south, south))));
    site.shadow = here.b;
    site.sand = here.a;

    float sharpness = clamp(site.spot.spacing / site.pixel, 1.0, 20.0);
    vec2 weights = vec2(dot(east - west, east - west), dot(south - north, south - north));
    weights = weights * weights + 1e-9;
    vec2 sharp = mix(creased(site.slope, north, south, sharpness), creased(site.slope, west, east, sharpness),
                     weights.x / (weights.x + weights.y));
    float allSand = site.sand * (1.0 - smoothstep(1.2, 1.6, site.steepest / repose));
    site.slope = mix(site.slope, sharp, smoothstep(0.2, 0.5, -site.hollow) * allSand);
}
#else
void readGround(inout Site site) {
    vec4 here = tap(surface, site.spot, vec2(0.0));
    site.slope = slopeIn(here.xy);
    site.hollow = site.steepest = 0.0;
    site.shadow = here.b;
    site.sand = here.a;
}
#endif

#ifdef RIPPLES
// The slope across wind ripples, which is gentle up each back and steep down each front.
float rippleSlope(float phase) {
    float part = fract(phase);
    float rise = part < 0.68 ? part / 0.68 : (1.0 - part) / 0.32;
    return 4.0 * rise * (1.0 - rise) * (part < 0.68 ? 0.47 : -1.0);
}

// Two trains of ripples that give way to each other, so that the crests wander and fork.
vec2 ripples(Site site, float wavelength, float lift) {
    vec4 wander = noiseAt(site.windward / (wavelength * vec2(75.0, 110.0)));
    vec2 phases = (site.position.xz * mat2(site.trains.xy, site.trains.zw) + lift) / wavelength + 1.5 * wander.r;
    float lead = site.lead * site.lead * site.lead;
    return mix(rippleSlope(phases.x) * site.trains.xy, rippleSlope(1.13 * phases.y) * site.trains.zw,
               smoothstep(-0.25, 0.25, wander.a + lead));
}

// A pattern that turned smoothly with the wind would be torn apart, so each train keeps to one of a few bearings.
void addTrains(inout Site site) {
    const float apart = radians(12.0);
    vec2 way = windAt(site.position.xz).way;
    float turn = (atan(way.y, way.x) / apart + 0.5) / 2.0;
    vec2 angles = apart * (2.0 * vec2(floor(turn + 0.5), floor(turn) + 0.5) - 0.5);
    site.trains = vec4(cos(angles.x), sin(angles.x), cos(angles.y), sin(angles.y));
    site.lead = 1.0 - 4.0 * abs(fract(turn) - 0.5);
}
#endif

Material sandAt(Site site) {
    float slipping = smoothstep(0.55, 0.8, length(site.slope) / repose);
    // Coarse, dark grains gather on the flats; a slip face is clean.
    vec3 albedo = sandColour * (1.0 + (0.08 * site.broad.r + 0.03 * site.broad.a) * vec3(0.7, 1.0, 1.4));
    vec2 slope = site.slope;
#ifdef FINE
    albedo *= 1.0 + (0.05 * site.streaks.r + 0.04 * site.middling.r) * vec3(0.8, 1.0, 1.25) + 0.02 * site.finest.a +
            0.04 * site.grit.a;
#endif
#ifdef RIPPLES
    float across = mix(site.pixel, site.footprint, 0.2 + 0.8 * abs(dot(site.ray.xz, site.trains.xy)));
    float lift = 0.6 * site.position.y + 0.5 * site.middling.r;
    float patches = smoothstep(-0.3, 0.5, site.middling.a + site.broad.a);
    vec2 wave = 0.3 * ripples(site, 0.14, lift) * resolved(0.14, across) * (1.0 - 0.4 * patches);
#ifdef FINE
    wave += 0.11 * ripples(site, 0.75, lift) * resolved(0.75, across) * patches;
#endif
    wave *= (1.0 - 0.6 * smoothstep(0.45, 0.8, -site.hollow)) * (1.0 - site.trodden);
    slope += mix(wave + 0.02 * site.middling.gb, 0.09 * site.streaks.b * drift.yx * vec2(-1.0, 1.0), slipping);
#endif
    return Material(albedo * (1.0 - 0.04 * slipping), normalOf(slope), 1.0, 1.0);
}

#ifdef FINE
vec3 randomFor(vec2 whole) {
    uvec2 bits = uvec2(ivec2(whole) + 100000);
    uint mixed = bits.x * 2654435761u + bits.y * 2246822519u;
    mixed = (mixed ^ (mixed >> 15)) * 1597334677u;
    return vec3(uvec3(mixed >> 24, mixed >> 16, mixed >> 8) & 255u) / 127.5 - 1.0;
}

// Breaks a face into beds, and each bed into blocks; `place` counts those along and up. xy: how a block is turned
// sideways and upwards; z: how much paler it is; w: the shade in the joints and under the ledges.
vec4 masonry(vec2 place, float blur) {
    vec3 bed = randomFor(vec2(0.0, floor(place.y)));
    place.x = place.x * (1.0 + 0.45 * bed.x) + 9.0 * bed.y;
    vec3 block = randomFor(floor(place));
    vec2 within = fract(place);
    float ledge = smoothstep(0.8 - 0.1 * bed.x - blur, 0.93, within.y) * saturated(0.55 + 0.5 * bed.z + 0.3 * block.y);
    float joint = (1.0 - smoothstep(0.0, 0.07 + blur, within.x)) * saturated(0.3 + block.z);
    float sill = 1.0 - smoothstep(0.0, 0.25, within.y);
    return vec4(block.x, 0.4 * block.y + 0.8 * sill - ledge, 0.5 * block.z + 0.8 * bed.y, max(ledge, 0.8 * joint)) *
           saturated(1.4 - 3.0 * blur);
}

// A cliff takes its pattern from the upright plane that it is nearest to, so that nothing is stretched down it.
Material cliffAt(Site site, vec3 normal, vec3 strata) {
    float unit = rockUnit();
    vec3 place = vec3(site.position.xz / unit, bedLevel(site.position));
    float eastward = smoothstep(0.35, 0.65, normal.x * normal.x / (dot(normal.xz, normal.xz) + 1e-6));
    vec4 stains = mix(noiseAt(place.xz / vec2(90.0, 420.0)), noiseAt(place.yz / vec2(90.0, 420.0)), eastward) *
                  resolved(3.0 * unit, site.pixel);
    vec4 rough = mix(noiseAt(place.xz / vec2(26.0, 15.0)), noiseAt(place.yz / vec2(26.0, 15.0)), eastward) *
                 resolved(1.2 * unit, site.pixel);
    vec2 face = vec2(eastward + 0.4 * rough.a > 0.5 ? place.y : place.x, place.z + 1.2 * site.broad.a);
    face += vec2(0.9, 0.3) * rough.r + vec2(2.0, 0.7) * stains.a;
    // Beds are of many thicknesses.
    face.y += 2.2 * sin(0.31 * face.y) + 0.25 * sin(1.07 * face.y);
    vec4 large = masonry(face / vec2(7.0, 7.5), site.pixel / unit / 7.0);
    vec4 small = masonry(face / vec2(3.1, 1.3), site.pixel / unit / 1.3) * smoothstep(-0.5, 0.4, stains.r + large.z);

    float joints = max(large.w, 0.6 * small.w);
    vec3 albedo = strata * (0.9 + 0.12 * large.z + 0.1 * small.z + 0.16 * rough.r) * (1.0 - 0.35 * joints);
    // Varnish runs down from the ledges.
    albedo *= 1.0 - vec3(0.42, 0.4, 0.33) * smoothstep(0.0, 0.7, -stains.r);
    vec2 turn = 0.3 * large.xy + 0.2 * small.xy + vec2(0.25 * stains.g, 0.0) + 0.28 * rough.gb;
    vec3 sideways = vec3(-normal.z, 0.0, normal.x);
    return Material(albedo, normalize(normal + turn.x * sideways + vec3(0.0, turn.y, 0.0)), 0.0, 1.0 - 0.65 * joints);
}
#else
Material cliffAt(Site site, vec3 normal, vec3 strata) {
    return Material(0.76 * strata, normal, 0.0, 0.94);
}
#endif

Material rockAt(Site site, vec3 normal) {
    vec3 strata = strataAt(site.position, 2.5 * site.broad.a + 0.5 * site.middling.r);
    // Blown sand lodges between the stones, most of all near dunes.
    float dust = smoothstep(-0.6, 1.3, 0.5 * site.broad.r + 0.3 * site.middling.r + 0.5 * site.streaks.r +
                                           0.3 * site.fine.r + 1.1 * site.sandNearby);
    // Slopes are strewn with what has fallen from the beds.
    float scree = 1.0 - smoothstep(0.8, 0.98, normal.y);
    vec3 level = mix(plainColour, 0.85 * strata, 0.25 + 0.4 * scree) *
            (1.0 + 0.18 * site.broad.r + 0.07 * site.broad.a);
    level = mix(level, 0.8 * sandColour, dust * (0.15 + 0.4 * site.sandNearby) * (1.0 - 0.6 * scree));
    float stones = smoothstep(0.3, 0.5, site.fine.a + 0.3 * site.finest.r - 0.3 * dust + 0.3 * scree);
    float pebbles = smoothstep(0.2, 0.32, site.finest.a + 0.15 * site.grit.r - 0.3 * dust);
    level *= (1.0 + 0.12 * site.fine.r + 0.2 * site.grit.a + (0.08 + 0.2 * scree) * site.middling.a) *
            (1.0 - 0.2 * max(stones, pebbles));
    vec2 bumps = (0.05 + 0.3 * scree) * site.middling.gb + (0.1 + 0.4 * stones) * site.fine.gb +
                 (0.15 + 0.5 * pebbles) * site.finest.gb + 0.25 * site.grit.gb;

    float steepness = max(length(site.slope), min(0.4 * site.steepest, 1.2));
    return blended(Material(level, normalize(normal - vec3(bumps.x, 0.0, bumps.y)), 0.15, 1.0),
                   cliffAt(site, normal, strata), smoothstep(0.75, 1.1, steepness + 0.15 * site.middling.r));
}

#ifdef COVER
uniform sampler2D cover; // Plants, moisture, the depth of water, paving.
uniform float plantHeight;

float clumpsAt(vec2 metres, float density, float footprint) {
    float clumps = noiseAt(metres / (34.0 * plantHeight)).a;
    float blur = 0.08 + 0.5 * footprint / plantHeight;
    return mix(0.8 * density, smoothstep(-blur, blur, clumps + 1.1 * density - 0.75),
            resolved(3.0 * plantHeight, footprint)) *
           saturated(12.0 * density);
}

Material covered(Material ground, Site site, vec3 normal, vec4 over) {
    float paving = 2.0 * over.a - 1.0;
    float drifted = 1.0 - smoothstep(0.3, 0.95, site.sand + 0.2 * site.streaks.r);
    float bed = smoothstep(0.15, 0.8, 0.2 * site.middling.r - paving) * drifted * smoothstep(0.7, 0.9, normal.y);
    vec3 silt = mix(bedColour, vec3(0.74, 0.60, 0.42), 0.5) * (1.0 + 0.12 * site.middling.r + 0.06 * site.fine.r);
    silt *= 1.0 - 0.3 * saturated(1.0 - 9.0 * abs(site.finest.a)) * resolved(0.1, site.pixel);
    ground = blended(ground, Material(silt, normal, 0.3, 1.0), bed);

    float road = smoothstep(0.35, 0.7, paving + 0.08 * site.fine.r) * drifted;
    vec3 gravel = mix(bedColour, vec3(0.80, 0.72, 0.58), 0.75) *
                  (1.0 + 0.1 * site.middling.r + 0.1 * site.fine.r + 0.12 * site.finest.a + 0.2 * site.grit.a);
    // The dark windrow that a grader leaves outlines a road against pale ground too.
    ground.albedo = mix(ground.albedo, 0.8 * plainColour, 0.6 * smoothstep(0.05, 0.35, paving) * drifted);
    ground = blended(ground, Material(gravel, normal - 0.12 * vec3(site.finest.g, 0.0, site.finest.b), 0.2, 1.0), road);

    float damp = max(sqrt(over.g), smoothstep(0.4, 0.48, over.b + 0.02 * site.middling.r));
    ground.albedo *= 1.0 - damp * vec3(0.48, 0.5, 0.5);
    ground.normal = mix(ground.normal, normal, 0.7 * damp);

    float density = over.r * (1.0 - road);
    float green = clumpsAt(site.position.xz, density, site.pixel);
    vec3 leaves = mix(scrubColour, 0.45 * bedColour, 0.5 * saturated(0.2 + site.middling.a + site.broad.r)) *
                  (1.0 + 0.4 * site.fine.r + 0.5 * site.finest.a);
#ifdef FINE
    vec2 sunward = 0.3 * plantHeight * towardsSun.xz / (towardsSun.y + 0.2);
    ground.shade *= 1.0 - 0.7 * saturated(clumpsAt(site.position.xz + sunward, density, site.pixel) - green);
#endif
    return blended(ground, Material(leaves, normal, 0.0, ground.shade), 0.92 * green);
}

vec3 flooded(vec3 light, Site site, float depthByte, vec2 exposure) {
    float squeezed = 2.0 * depthByte - 1.0;
    float depth = max(2.0 * squeezed / (1.01 - abs(squeezed)), 0.0);
    vec3 normal = normalOf(0.02 * site.middling.gb + 0.05 * site.fine.gb + 0.02 * site.finest.gb);
    vec3 mirrored = reflect(site.ray, normal);
    float grazing = 1.0 - saturated(-dot(site.ray, normal));
    float reflected = 0.02 + 0.7 * grazing * grazing * grazing * grazing * grazing;
    // Water takes out the red first.
    vec3 clear = 1.0 / (1.0 + depth * vec3(3.2, 0.85, 0.7) + 0.12 * depth * depth);
    vec3 murk = vec3(0.008, 0.09, 0.105) * (sunlight * towardsSun.y * exposure.y + 2.0 * skylight);
    float glint = smoothstep(0.996, 0.9995, dot(mirrored, towardsSun)) * exposure.y;
    // Low in the mirror are the banks, which stand about as high as they hide the sky.
    float banks = 1.0 - smoothstep(0.0, 0.06 + 2.0 * sqrt(1.0 - exposure.x), mirrored.y);
    vec3 seen = mix(skyColour(mirrored), 0.6 * sandColour * (sunlight * towardsSun.y + skylight), 0.8 * banks);
    vec3 water = mix(mix(murk, 1.3 * light, clear), seen + 8.0 * sunlight * glint, reflected);
    return mix(light, water, smoothstep(0.497, 0.512, depthByte));
}
#endif

#ifdef TRACKS
uniform sampler2D imprint;    // The depth of tracks in three squares, one below the other. See TrackTexture.
uniform vec3 imprintSquare0; // Its first sample's place, and the metres to the next.
uniform vec3 imprintSquare1;
uniform vec3 imprintSquare2;

const float imprintSide = 768.0;

struct Tread {
    float depth;
    vec2 slope;
    float sunlit;
    float blur; // Above 0 where the prints are too small to have a shape.
};

// 0 in the middle of a square, and 1 at its edge.
float outIn(vec3 square, vec2 metres) {
    vec2 offset = abs((metres - square.xy) / (0.5 * imprintSide * square.z) - 1.0);
    return max(offset.x, offset.y);
}

bool serves(vec3 square, Site site) {
    return outIn(square, site.position.xz) < 0.98 && site.pixel < 2.5 * square.z;
}

float imprintAt(vec4 square, vec2 metres) {
    vec2 texel = clamp((metres - square.xy) / square.z, 0.0, imprintSide - 1.0) + 0.5;
    return textureLod(imprint, (texel / imprintSide + vec2(0.0, square.w)) / vec2(1.0, 3.0), 0.0).r;
}

Tread treadAt(Site site, vec3 normal) {
    vec2 place = site.position.xz;
    vec4 square = serves(imprintSquare0, site)   ? vec4(imprintSquare0, 0.0)
                  : serves(imprintSquare1, site) ? vec4(imprintSquare1, 1.0)
                                                 : vec4(imprintSquare2, 2.0);
    // The cover is full at a third of a cell of sand.
    float most = site.sand * cell / 3.0 + step(0.99, site.sand);
    float here = imprintAt(square, place);
    float share = saturated(most / max(here, 0.01)) * (1.0 - smoothstep(0.8, 0.98, outIn(imprintSquare2, place)));
    // Edges crumble, and the eye sees further into a hollow than its rim.
    float rise = max(-dot(site.ray, normal), 0.25);
    place += 0.006 * site.finest.ra + 0.002 * site.grit.ra + site.ray.xz * 0.5 * clamp(share * here, 0.0, 0.04) / rise;
    here = imprintAt(square, place);
    vec2 aside = vec2(max(0.7 * square.z, 0.5 * site.pixel), 0.0);
    vec2 slope = vec2(imprintAt(square, place - aside) - imprintAt(square, place + aside),
                      imprintAt(square, place - aside.yx) - imprintAt(square, place + aside.yx)) / (2.0 * aside.x);

    // The side towards the sun shades the floor.
    float climb = max(towardsSun.y - dot(site.slope, towardsSun.xz), 0.05);
    float reach = clamp(0.9 * share * here / climb, 0.02, 0.5);
    float over = max(share * (here - imprintAt(square, place + reach * towardsSun.xz)) - 0.8 * reach * climb,
                     share * (here - imprintAt(square, place + 0.5 * reach * towardsSun.xz)) - 0.45 * reach * climb);
    return Tread(share * here, share * slope, 1.0 - smoothstep(0.0, 0.005, over), smoothstep(0.03, 0.2, square.z));
}

Material pressed(Material ground, Tread tread) {
    // From afar, a print is its mean depth over a wider patch, and the shade in it is what shows.
    float dark = mix(0.2 * saturated(tread.depth / 0.035), 0.36 * sqrt(saturated(tread.depth / 0.012)), tread.blur);
    return Material(ground.albedo * (1.0 - dark * vec3(0.9, 1.05, 1.15)),
                    ground.normal - 0.8 * ground.normal.y * vec3(tread.slope.x, 0.0, tread.slope.y), ground.sheen,
                    ground.shade * mix(tread.sunlit, 1.0, 0.15));
}
#endif

// The sunlight that gets past the figure, which is taken as an upright rod.
float pastFigure(vec3 position) {
    vec3 offset = figure.xyz - position;
    float range = max(dot(offset.xz, towardsSun.xz) / dot(towardsSun.xz, towardsSun.xz), 0.0);
    vec3 nearest = range * towardsSun - offset;
    float width = mix(0.13 + 0.07 * nearest.y, 0.085, smoothstep(1.45, 1.58, nearest.y));
    float within = (1.0 - smoothstep(1.72, 1.85, nearest.y)) * step(-0.2, nearest.y);
    return 1.0 - figure.w * within * smoothstep(-0.04, 0.04, width - length(nearest.xz));
}

vec3 lit(Material ground, Site site, vec3 normal, vec2 exposure) {
    vec3 facing = normalize(ground.normal);
    // No bump catches the sun on a slope that faces away from it.
    float direct = saturated(dot(facing, towardsSun)) * saturated(0.3 + 12.0 * dot(normal, towardsSun));
    // Grains shade each other, so sand darkens faster than a matt surface as the light grazes it.
    direct *= exposure.y * ground.shade * mix(0.85, 0.5 + 0.95 * direct, ground.sheen * (1.0 - 0.6 * towardsSun.y));
    // It is brightest with the sun behind the eye, and has a sheen against the sun.
    float backlit = dot(site.ray, towardsSun);
    float grazing = 1.0 - saturated(-dot(site.ray, facing));
    float sheen = ground.sheen * grazing * grazing * grazing * (0.035 + 0.3 * saturated(backlit) * backlit);
    float open = exposure.x * (1.0 - 0.25 * saturated(site.hollow));
    return ground.albedo * (sunlight * direct * (1.0 - 0.1 * backlit) + ambientLight(facing, open)) +
           sunlight * direct * sheen * mix(ground.albedo, vec3(0.8), 0.5);
}

#ifdef TINT
uniform sampler2D tint; // A layer such as the mask.
uniform vec3 tintShape;
uniform float untinted;
uniform float fullTint;

vec3 tinted(vec3 shown, vec2 metres, float relief) {
    float value = textureLod(tint, gridAt(tintShape, metres), 0.0).r;
    float change = (value - untinted) / max(abs(value), fullTint);
    return mix(shown, relief * (change < 0.0 ? vec3(0.22, 0.42, 0.80) : vec3(0.20, 0.68, 0.48)), 0.62 * abs(change));
}
#endif

#ifdef ANALYSIS
uniform sampler2D measured;
uniform vec3 measuredShape;
uniform sampler2D ramp;
uniform vec2 rampRange;
uniform float contourInterval;

// 1 on the lines where `count` is whole, which grows by `rate` a pixel. They fade where they would crowd.
float lineAt(float count, float rate, float width) {
    return saturated(width + 0.5 - abs(fract(count + 0.5) - 0.5) / rate) * saturated(1.5 - 3.0 * rate);
}

vec3 analysed(Site site) {
#if defined(SLOPE)
    float value = degrees(atan(length(site.slope)));
#elif defined(CONTOURS)
    float value = tap(heights, site.spot, vec2(0.0)).r;
#else
    float value = textureLod(measured, gridAt(measuredShape, site.position.xz), 0.0).r;
#endif
    vec3 shown = textureLod(ramp, vec2((value - rampRange.x) / (rampRange.y - rampRange.x), 0.5), 0.0).rgb;
#ifdef CONTOURS
    float count = value / contourInterval;
    float rate = length(vec2(dFdx(count), dFdy(count)));
    // Level ground that happens to lie at a contour's height is not one thick line.
    float lines = max(0.55 * lineAt(count, rate + 1e-6, 0.55), 0.85 * lineAt(count / 5.0, rate / 5.0 + 1e-6, 1.0));
    shown = mix(shown, vec3(0.22, 0.12, 0.06), lines * step(1e-5, rate));
#endif
    return shown;
}
#endif

#ifdef REFERENCE
uniform sampler2D reference; // With premultiplied alpha.
uniform vec2 referenceCentre;
uniform vec2 referenceRight;
uniform vec2 referenceDown;
uniform float referenceOpacity;

vec3 overlaid(vec3 shown, vec2 metres, float relief) {
    vec2 at = vec2(dot(metres - referenceCentre, referenceRight), dot(metres - referenceCentre, referenceDown));
    vec4 picture = textureLod(reference, at + 0.5, 0.0) * referenceOpacity * step(max(abs(at.x), abs(at.y)), 0.5);
    return shown * (1.0 - picture.a) + picture.rgb * relief;
}
#endif

void addNoise(inout Site site) {
    vec2 place = site.position.xz / rockUnit();
    float blur = sqrt(site.pixel * site.footprint);
    site.broad = noiseAt(place / 830.0);
    site.middling = site.fine = site.finest = site.grit = site.streaks = vec4(0.0);
    site.windward = vec2(dot(site.position.xz, drift), dot(site.position.zx, drift * vec2(1.0, -1.0)));
#ifdef RIPPLES
    // Each is turned, so that their tiles do not line up.
    const mat2 turn = mat2(0.8, 0.6, -0.6, 0.8);
    site.middling = noiseAt(turn * place / 113.0) * resolved(5.0 * rockUnit(), blur);
    addTrains(site);
#endif
#ifdef FINE
    site.fine = noiseAt(site.position.xz * turn / 15.0) * resolved(0.7, blur);
    site.finest = noiseAt(site.position.xz / 1.7) * resolved(0.09, blur);
    site.grit = noiseAt(turn * site.position.xz / 0.31) * resolved(0.02, blur);
    site.streaks = noiseAt(site.windward / vec2(330.0, 52.0) + 0.01 * site.middling.ra) * resolved(3.0, site.pixel);
#endif
}

void main() {
    float depth = texelFetch(depths, ivec2(gl_FragCoord.xy), 0).r;
    float scale = mix(1.0, depth, perspective);
    Site site;
    site.position = eye + depth * forward + scale * aside;
    site.ray = normalize(forward + perspective * aside);
    site.pixel = scale * pixelSize;
    site.spot = locate(site.position.xz);
    readGround(site);
    vec3 normal = normalOf(site.slope);
    site.footprint = site.pixel / max(abs(dot(normal, site.ray)), 0.08);
    addNoise(site);
    vec4 around = ambienceAt(site.position.xz);
    site.sandNearby = around.b;
    vec2 exposure = exposureOf(around, site.spot, site.shadow);
    // A gentle shading for colours that have a meaning; level ground shows them as they are.
    float relief = 1.0 + 0.35 * (dot(normal, towardsSun) - towardsSun.y) - 0.2 * (1.0 - normal.y);

#ifdef ANALYSIS
    vec3 shown = relief * analysed(site);
#else
    float ragged = 0.15 * site.middling.r + 0.25 * site.streaks.r + 0.15 * site.fine.r + 0.1 * site.finest.r;
    float sandy = smoothstep(0.0, 0.65, site.sand + ragged * saturated(8.0 * site.sand));
    sandy *= smoothstep(0.55, 0.7, normal.y);
#ifdef TRACKS
    Tread tread = treadAt(site, normal);
    site.trodden = smoothstep(0.0, 0.004, abs(tread.depth));
#else
    site.trodden = 0.0;
#endif
    Material ground = blended(rockAt(site, normal), sandAt(site), sandy);
#ifdef COVER
#ifdef FINE
    vec4 over = smoothTap(cover, site.spot);
#else
    vec4 over = tap(cover, site.spot, vec2(0.0));
#endif
    ground = covered(ground, site, normal, over);
#endif
#ifdef TRACKS
    ground = pressed(ground, tread);
#endif
#ifdef CASTERS
    exposure.y *= pastCasters(site.position, normal);
#endif
#ifdef FINE
    exposure.y *= pastFigure(site.position);
#endif
    vec3 light = lit(ground, site, normal, exposure);
#ifdef WATER
    light = flooded(light, site, over.b, exposure);
#endif
    vec3 shown = developed(throughAir(light, site.position));
#endif

#ifdef REFERENCE
    shown = overlaid(shown, site.position.xz, relief);
#endif
#ifdef TINT
    shown = tinted(shown, site.position.xz, relief);
#endif
    colour = vec4(shown, 1.0);
}
