in float altitude;
out vec4 colour;

void main() {
    colour = vec4(mix(vec3(0.13, 0.14, 0.17), vec3(0.33, 0.40, 0.51), altitude), 1.0);
}
