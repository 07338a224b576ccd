in float depth;
out vec4 result;

void main() {
    result = vec4(depth);
}
