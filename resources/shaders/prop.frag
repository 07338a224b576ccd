in vec3 position;
in vec3 normal;
in vec3 albedo;
in vec2 exposure; // To the sky, and to the sun.
out vec4 colour;

void main() {
#ifdef MOVING
    if (gl_FragCoord.z > solidAt(gl_FragCoord.xy))
        discard;
#endif
    vec3 facing = normalize(normal);
    float lit = saturated(0.15 + 0.75 * dot(facing, towardsSun));
    vec3 light = albedo * (sunlight * lit * exposure.y + 1.3 * ambientLight(facing, exposure.x));
    colour = vec4(developed(throughAir(light, position)), 1.0);
}
