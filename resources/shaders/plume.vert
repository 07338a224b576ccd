// Puffs of sand that leave a brink, spread and fall behind it.
in vec4 first;    // xy: the corner; z: which puff.
in vec4 second;   // Random numbers.
in vec4 instance; // The place on the brink, and the metres that it spans.
out vec2 corner;
out vec2 pattern;
out float depth;
flat out vec4 tint;

void main() {
    const float life = 1.6;
    const float puffs = 5.0;
    float own = fract(dot(instance.xz / instance.w, vec2(0.75488, 0.56984)));
    float lives = seconds / life + first.z / puffs + own;
    float age = fract(lives);
    vec4 random = fract(second + own * vec4(17.0, 29.0, 43.0, 71.0) + floor(lives) * vec4(0.37, 0.71, 0.13, 0.53));
    vec2 start = instance.xz + instance.w * (random.xy - 0.5 - 0.7 * windWay);
    Wind wind = windAt(start - 4.0 * instance.w * windWay);

    float size = sqrt(instance.w) * (0.5 + flyingSand);
    vec2 place = start + wind.way * wind.speed * 0.3 * life * age;
    float rise = size * (0.1 + age * (0.15 + 0.7 * random.z - 0.8 * age));
    vec3 position = vec3(place.x, instance.y + rise, place.y);
    vec3 ray = normalize(position - eye);
    float range = distance(position, eye);
    float gust = gustAt(start);
    // One that is too near would fill the screen, and be seen for what it is.
    float opacity = (0.2 + 0.6 * flyingSand) * saturated(4.0 * flyingSand) * sqrt(wind.saturation) * (0.15 + gust) *
                    saturated(12.0 * age) * (1.0 - age) * (1.3 - age) * smoothstep(3.0, 7.0, range / size) *
                    (1.0 - smoothstep(80.0, 110.0, range / instance.w));
    tint = opacity * vec4(developed(throughAir(0.75 * flyingLight(ray, 1.0) * vec3(1.0, 0.85, 0.66), position)), 1.0);

    // It is drawn out along the wind, as far as that is seen from the side.
    vec3 aside = normalize(cross(ray, vec3(0.0, 1.0, 0.0)) + 1e-5);
    vec3 along = vec3(wind.way.x, 0.0, wind.way.y);
    vec3 offset = first.x * aside + 0.55 * first.y * cross(aside, ray);
    offset += 1.3 * along * dot(offset, along);
    position += step(0.01, opacity) * size * (0.4 + 0.8 * age) * offset;
    corner = first.xy;
    pattern = random.zw + first.xy * vec2(0.025, 0.07);
    depth = dot(position - eye, forward);
    gl_Position = crop * (worldToClip * vec4(position, 1.0));
}
