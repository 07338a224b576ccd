#include "core/io/import/stamp.h"

#include "core/grid/per_sample.h"
#include "core/io/import/import_layer.h"

namespace khamsin {

Grid readStamp(const QString& path) {
    Grid values = readImport(path, infoOf(Layer::Bedrock), {.read = {.coding = Coding::Brightness}}).values;
    const ValueRange range = rangeOf(values);
    setEach(
        values, [=](float value) { return range.max > range.min ? (value - range.min) / (range.max - range.min) : 1; },
        values);
    return values;
}

} // namespace khamsin
