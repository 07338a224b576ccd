#include "core/io/export/ground_mesh.h"

#include <charconv>

namespace khamsin {

void writeObj(QIODevice& file, const GroundMesh& mesh) {
    std::string line;
    const auto add = [&](char before, auto number) {
        std::array<char, 32> digits{};
        line += before;
        line.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
    };
    const auto writeLine = [&](const char* keyword, std::span<const float> numbers) {
        line.clear();
        line += keyword;
        for (const float number : numbers)
            add(' ', number);
        line += '\n';
        file.write(line.data(), std::ssize(line));
    };
    file.write("# Metres: x east, y up, z south.\no terrain\n");
    for (const GroundMesh::Vertex& vertex : mesh.vertices) {
        writeLine("v", vertex.position);
        writeLine("vt", std::array{vertex.place[0], 1 - vertex.place[1]});
        writeLine("vn", vertex.normal);
    }
    for (std::size_t first = 0; first < mesh.corners.size(); first += 3) {
        line.assign(1, 'f');
        for (const unsigned corner : std::span(mesh.corners).subspan(first, 3))
            for (const char before : {' ', '/', '/'})
                add(before, corner + 1);
        line += '\n';
        file.write(line.data(), std::ssize(line));
    }
}

} // namespace khamsin
