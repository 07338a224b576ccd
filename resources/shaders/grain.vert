// Grains that hop downwind, in a box that goes with the eye. Each is drawn as the streak that a camera would see.
in vec4 first;    // xy: the corner.
in vec4 second;   // Random numbers.
in vec4 instance; // The side of the box, and where this batch starts in it.
out vec2 corner;
flat out vec4 tint;

void main() {
    const float life = 0.6;
    const float shutter = 1.0 / 130.0;
    float lives = seconds / life + second.z + instance.y;
    float age = fract(lives);
    vec4 random = fract(second + instance.yzzy * vec4(1.0, 1.0, 3.1, 7.7) +
                        floor(lives) * vec4(0.37, 0.71, 0.13, 0.53));
    vec2 middle = eye.xz + 0.35 * instance.x * forward.xz;
    vec2 offset = fract(random.xy - middle / instance.x) - 0.5;
    vec2 place = middle + instance.x * offset;
    Wind wind = windAt(place);

    // Most keep within a hand of the ground, where the wind is slower. A storm lifts them past the eye.
    float hop = 0.03 + random.z * random.z * random.z * (0.3 + 3.5 * storm) + 0.5 * storm * random.z;
    vec2 level = (wind.way + 0.25 * (second.wx - 0.5)) * wind.speed * (0.18 + 0.3 * saturated(hop));
    place += level * life * (age - 0.5);
    Spot spot = locate(place);
    vec4 ground = tap(surface, spot, vec2(0.0));
    float under = max(tap(heights, spot, vec2(0.0)).r, waterLevel);
    vec3 position = vec3(place.x, under + hop * (0.6 + 1.6 * age * (1.0 - age)), place.y);
    float climb = dot(level, slopeIn(ground.xy)) + 1.6 * hop * (1.0 - 2.0 * age) / life;
    vec3 streak = shutter * vec3(level.x, climb, level.y);

    vec3 ray = normalize(position - eye);
    float range = distance(position, eye);
    float width = max(0.0011, 0.7 * pixelSize * range);
    bool flies = random.w < wind.saturation * (0.3 + gustAt(place)) && range > 0.5;
    float opacity = saturated(2.0 * flyingSand) * min(0.0013 / width, 0.6) * 4.0 * age * (1.0 - age) *
                    saturated(8.0 - 16.0 * max(abs(offset.x), abs(offset.y)));
    float sunlit = exposureOf(vec4(1.0, 0.0, 0.0, 0.0), spot, ground.b).y;
    tint = opacity * vec4(developed(flyingLight(ray, sunlit) * (0.6 + 1.3 * second.w)), 1.0);
    corner = first.xy;
    position += float(flies) * (first.x * streak + first.y * width * normalize(cross(streak, ray)));
    gl_Position = crop * (worldToClip * vec4(position, 1.0));
}
