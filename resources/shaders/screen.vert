in vec4 first;
out vec3 aside; // From the line of sight: one metre ahead of the eye, or in the map view at any depth.

void main() {
    aside = toMiddle + first.x * toRight + first.y * toTop;
    gl_Position = vec4(first.xy, 1.0, 1.0);
}
