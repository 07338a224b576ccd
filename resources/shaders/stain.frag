// An object's soft shadow on the ground, as that of a box or a ball, and the dimness around its foot.
flat in vec4 middle;
flat in vec4 turnBack;
flat in vec4 shape;
flat in float margin;
out vec4 colour;

void main() {
    float depth = texelFetch(depths, ivec2(gl_FragCoord.xy), 0).r;
#ifdef MOVING
    if (!showsGround(gl_FragCoord.xy, metresAhead(solidAt(gl_FragCoord.xy))))
        discard;
#endif
    vec3 position = positionAt(gl_FragCoord.xy, depth);
    vec3 from = rotated(position - middle.xyz, turnBack) / shape.xyz;
    vec3 way = rotated(towardsSun, turnBack) / shape.xyz + 1e-6;

    float nearest = length(from + way * max(-dot(from, way) / dot(way, way), 0.0));
    vec3 crossing = -from / way;
    vec3 enter = crossing - 1.0 / abs(way);
    vec3 leave = crossing + 1.0 / abs(way);
    float inside = min(leave.x, min(leave.y, leave.z)) - max(max(enter.x, 0.0), max(enter.y, enter.z));
    float blocked = mix(smoothstep(0.0, 0.5 / length(way), inside), 1.0 - smoothstep(0.7, 1.1, nearest), shape.w);
    float gap = length(mix(max(abs(from) - 1.0, 0.0), from * max(1.0 - 0.85 / length(from), 0.0), shape.w) * shape.xyz);
    float dimness = saturated(1.0 - gap / margin);

    Spot spot = locate(position.xz);
    vec4 ground = tap(surface, spot, vec2(0.0));
    vec3 shade = mix(plainColour, sandColour, ground.a) * ambientLight(vec3(0.0, 1.0, 0.0), 0.95);
    float shadow = 0.92 * blocked * max(middle.w, 0.0);
    dimness *= 0.22 * dimness * abs(middle.w) / (1.0 + 4.0 * dustiness * depth);
    colour = vec4(developed(throughAir(shade, position)) * shadow * (1.0 - dimness), mix(shadow, 1.0, dimness));
}
