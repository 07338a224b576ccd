in vec4 first;
out float altitude;

void main() {
    altitude = 0.5 + 0.5 * first.y;
    gl_Position = vec4(first.xy, 1.0, 1.0);
}
