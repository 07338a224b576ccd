in vec3 aside;
out vec4 colour;

const vec3 backdrop = vec3(0.030, 0.039, 0.058);

void main() {
    vec3 ray = normalize(forward + perspective * aside);
    vec3 light = skyColour(ray) + 30.0 * sunlight * smoothstep(0.99994, 0.99997, dot(ray, towardsSun));
    // Below the horizon, a far plain comes out of the haze, and gives way to a dark ground for the map to stand on.
    float down = max(-ray.y, 0.0);
    vec3 plain = mix(sandColour, plainColour, 0.3) * (0.9 * sunlight * towardsSun.y + skylight);
    vec3 below = mix(hazeColour(ray), plain, down / (down + 0.018));
    float near = smoothstep(0.03, 0.42, down);
    light = ray.y > 0.0 ? light : below;
    vec3 shown = mix(developed(light), developed(backdrop * (1.9 - down)), near * (2.0 - near));
    // Half a level of noise hides the bands in so smooth a gradient.
    colour = vec4(shown + (fract(dot(gl_FragCoord.xy, vec2(0.75488, 0.56984))) - 0.5) / 255.0, 1.0);
}
