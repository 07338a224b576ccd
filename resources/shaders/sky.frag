in vec3 aside;
out vec4 colour;

const vec3 backdrop = vec3(0.030, 0.039, 0.058);

// The cover of thin, high cloud, which is combed out one way.
float cirrusAt(vec3 ray) {
    vec2 place = mat2(0.8, 0.6, -0.6, 0.8) * ray.xz / (abs(ray.y) + 0.09);
    vec4 banks = noiseAt(place * vec2(0.021, 0.037) + 0.37);
    float wisps = noiseAt(place * vec2(0.06, 0.24) + 0.05 * banks.ra).r;
    return smoothstep(0.0, 1.1, banks.r + 0.45 * wisps) * smoothstep(0.0, 0.15, ray.y);
}

void main() {
    vec3 ray = normalize(forward + perspective * aside);
    vec3 light = mix(skyColour(ray), 1.25 * hazeColour(ray), 0.5 * (1.0 - storm) * cirrusAt(ray));
    light += (8.0 - 6.5 * storm) * sunlight * smoothstep(0.99993, 0.99999, dot(ray, towardsSun));
    // Below the horizon, a far plain comes out of the haze, and gives way to a dark ground for the map to stand on.
    float down = max(-ray.y, 0.0);
    vec3 far = eye + ray * max(eye.y - foot, 1.0) / (down + 1e-5);
    float dunes = noiseAt(far.xz / (samples.x * spacing.x * 3.0)).r * saturated(30.0 * down);
    vec3 plain = mix(sandColour, plainColour, 0.3 + 0.4 * dunes) * (0.9 * sunlight * towardsSun.y + skylight);
    vec3 below = mix(hazeColour(ray), throughAir(plain, far), saturated(300.0 * down));
    float near = smoothstep(0.08, 0.42, down) * (1.0 - storm);
    light = ray.y > 0.0 ? light : below;
    vec3 shown = mix(developed(light), developed(backdrop * (1.9 - down)), near * (2.0 - near));
    // Half a level of noise hides the bands in so smooth a gradient.
    colour = vec4(shown + (fract(dot(gl_FragCoord.xy, vec2(0.75488, 0.56984))) - 0.5) / 255.0, 1.0);
}
