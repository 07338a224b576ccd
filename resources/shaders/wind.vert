in vec4 first;  // xy: the position; z: the side of the ribbon; w: how far along it.
in vec4 second; // xy: the wind; z: the line's own phase; w: its colour, as 0xRRGGBB.
out vec3 tint;
out float side;
out float along;
out float offset;
out float humidity;

uniform sampler2D air; // Bearing, speed, saturation and humidity.
uniform float aspect;

const float halfWidth = 0.0036; // In clear air, and twice that in laden air; of half the view's height.

float heightAt(vec2 metres) {
    return max(texelFetch(heights, ivec2(clamp(round(metres / spacing), vec2(0.0), samples - 1.0)), 0).r, waterLevel);
}

void main() {
    // Draped over the highest ground nearby, so that a line sails over brinks rather than cutting through them.
    float extent = max(samples.x * spacing.x, samples.y * spacing.y);
    vec2 ahead = second.xy * 0.0005 * extent;
    float before = heightAt(first.xy - ahead);
    float after = heightAt(first.xy + ahead);
    float ground = max(heightAt(first.xy), 0.5 * (before + after));
    vec3 position = vec3(first.x, ground + 0.004 * extent, first.y);
    // Moved towards the eye, which leaves it in place on screen but clear of a coarse mesh.
    position = mix(position, eye, 0.015);

    vec4 here = worldToClip * vec4(position, 1.0);
    vec4 next = worldToClip * vec4(position + 0.1 * vec3(ahead.x, 0.5 * (after - before), ahead.y), 1.0);
    vec2 heading = normalize((next.xy / next.w - here.xy / here.w) * vec2(aspect, 1.0) + 1e-9);
    vec4 carried = textureLod(air, first.xy / (samples * spacing), 0.0);
    humidity = carried.a;
    side = first.z;
    vec2 outwards = vec2(-heading.y / aspect, heading.x) * side * halfWidth * (1.0 + carried.b);
    gl_Position = crop * (here + vec4(outwards * here.w, 0.0, 0.0));

    int rgb = int(second.w);
    tint = vec3(rgb >> 16, (rgb >> 8) & 255, rgb & 255) / 255.0;
    along = first.w;
    offset = second.z;
}
