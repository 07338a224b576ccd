// Sand that snakes over the ground, and the billows of a storm.
in vec3 aside;
out vec4 colour;

// A pattern that is carried along, and gives way to a fresh one before the wind's turns have torn it.
float carried(vec2 windward, vec2 velocity, float share) {
    return noiseAt((windward - velocity * (fract(share) - 0.5)) / vec2(34.0, 5.0) + 0.37 * floor(share)).r *
           sqrt(1.0 - abs(2.0 * fract(share) - 1.0));
}

void main() {
    const float period = 1.5;
    float depth = metresAhead(solidAt(gl_FragCoord.xy));
    vec3 ray = normalize(forward + aside);
    vec3 position = eye + depth * (forward + aside);
    Spot spot = locate(position.xz);
    vec4 ground = tap(surface, spot, vec2(0.0));
    Wind wind = windAt(position.xz);

    mat2 toWindward = mat2(windWay.x, -windWay.y, windWay.y, windWay.x);
    vec2 windward = toWindward * position.xz;
    vec4 gust = noiseAt((windward - vec2(5.0 * seconds, 0.0)) / vec2(110.0, 60.0));
    windward.y += 0.55 * gust.a + 0.4 * position.y;
    vec2 velocity = toWindward * wind.way * (0.3 * period * wind.speed);
    float strands = carried(windward, velocity, seconds / period) +
                    carried(windward + 17.0, velocity, seconds / period + 0.5);
    float density = mix(0.2, smoothstep(0.0, 0.6, strands + 0.5 * gust.r),
                        resolved(0.6, pixelSize * depth * (1.0 + 0.05 * depth)));

    // It is a thin layer, so a low eye looks through more of it; and it jumps clear of a slip face.
    vec2 slope = slopeIn(ground.xy);
    float grazing = 1.0 - saturated(dot(ray, vec3(slope.x, -1.0, slope.y)));
    float onGround = float(showsGround(gl_FragCoord.xy, depth));
    float opacity = density * onGround * sqrt(flyingSand) * sqrt(wind.saturation) * (0.3 + 0.6 * grazing * grazing) *
                    smoothstep(-0.45, -0.2, dot(slope, wind.way)) * saturated(0.8 + gust.r) *
                    (1.0 - smoothstep(60.0, 200.0, depth)) / (1.0 + 3.0 * dustiness * depth);
    float sunlit = exposureOf(vec4(1.0, 0.0, 0.0, 0.0), spot, ground.b).y *
                   saturated(0.1 + dot(vec3(-slope.x, 1.0, -slope.y), towardsSun) / towardsSun.y);
    colour = opacity * vec4(developed(1.12 * flyingLight(ray, sunlit)), 1.0);

#ifdef STORM
    // Two walls of dust, each at its own distance.
    for (float range = 14.0; range < 60.0; range *= 3.0) {
        vec3 place = eye + range * ray;
        vec2 blown = toWindward * place.xz - vec2(12.0 * seconds, 0.0);
        vec4 cloud = noiseAt(vec2(blown.x + 0.6 * blown.y, 2.2 * place.y + 0.3 * blown.y) / (9.0 * range));
        float thickness = 0.42 * storm * smoothstep(-0.4, 0.7, cloud.r) * smoothstep(0.3 * range, 1.6 * range, depth) *
                          (1.0 - 0.8 * smoothstep(0.0, 0.6, ray.y));
        colour = mix(colour, vec4(developed(hazeColour(ray) * (0.95 + 0.45 * cloud.r)), 1.0), thickness);
    }
#endif
}
