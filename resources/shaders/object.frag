in vec3 fromEye;
in vec3 own;
in vec3 normal;
in vec3 albedo;
flat in vec4 turn;
flat in vec2 finish; // Whether it is wooden, and how rough it is.
out vec4 colour;

void main() {
    vec3 position = eye + fromEye;
    vec3 facing = normalize(dot(normal, normal) > 0.01 ? normal : cross(dFdx(fromEye), dFdy(fromEye)));
    facing = faceforward(facing, mix(forward, fromEye, perspective), facing);
#ifdef MOVING
    if (gl_FragCoord.z > solidAt(gl_FragCoord.xy))
        discard;
#endif

    // The pattern lies in whichever of its own planes a face is nearest to.
    vec3 ownFacing = abs(rotated(facing, turn * vec4(-1.0, -1.0, -1.0, 1.0)));
    bool level = ownFacing.y > max(ownFacing.x, ownFacing.z);
    vec3 along = level || ownFacing.z > ownFacing.x ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0);
    vec3 across = level ? vec3(0.0, 0.0, 1.0) : vec3(0.0, 1.0, 0.0);
    vec2 stretch = mix(vec2(1.0), vec2(0.12, 2.2), finish.x);
    vec2 place = vec2(dot(own, along), dot(own, across)) * stretch;
    float pixel = pixelSize * mix(1.0, dot(fromEye, forward), perspective) * stretch.y;
    vec4 blotches = noiseAt(place / 7.0) * resolved(0.5, pixel);
    vec4 pits = noiseAt(place / 1.3) * resolved(0.09, pixel);
    vec4 grit = noiseAt(place / 0.29) * resolved(0.02, pixel);
    float hollows = smoothstep(0.35, 0.6, pits.a + 0.5 * blotches.a);
    vec3 stuff = albedo * (1.0 + (0.35 + 0.65 * finish.y) * (0.26 * blotches.r * vec3(0.9, 1.0, 1.15) +
                                 (0.14 + 0.3 * finish.x) * pits.r + 0.14 * grit.a - 0.2 * hollows));
    vec2 bumps = finish.y * stretch / stretch.y * (0.3 * blotches.gb + 0.25 * pits.gb + 0.18 * grit.gb);
    vec3 bumped = normalize(facing - rotated(bumps.x * along + bumps.y * across, turn));

    Spot spot = locate(position.xz);
    vec4 ground = tap(surface, spot, vec2(0.0));
    float above = max(position.y - tap(heights, spot, vec2(0.0)).r, 0.0);
    // Sand lodges on ledges, and dusts the foot.
    float dust = 0.45 * smoothstep(0.6, 1.1, bumped.y + 0.4 * blotches.a) + 0.5 / (1.0 + 40.0 * above * above);
    stuff = mix(stuff, sandColour, min(dust, 0.7) * finish.y * (0.3 + 0.7 * ground.a));

    // The ground's shadow reaches only so far up.
    float depth = max(ground.b / (1.002 - ground.b) - above / halfShadow, 0.0);
    vec2 exposure = exposureOf(ambienceAt(position.xz), spot, depth / (1.0 + depth));
    float direct = saturated(dot(bumped, towardsSun)) * saturated(0.2 + 8.0 * dot(facing, towardsSun));
    // Twigs are thin, and let light through.
    direct = finish.y > 0.0 ? direct : 0.25 + 0.6 * abs(dot(facing, towardsSun));
    direct *= exposure.y * pastCasters(position, facing);
    vec3 ambient = ambientLight(bumped, exposure.x) * (1.25 - 0.4 / (1.0 + 5.0 * above));
    colour = vec4(developed(throughAir(stuff * (0.72 * sunlight * direct + ambient), position)), 1.0);
}
