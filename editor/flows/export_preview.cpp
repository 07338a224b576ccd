#include "editor/flows/export_preview.h"

#include "core/grid/resample.h"
#include "core/io/export/formats.h"
#include "core/io/export/layout.h"
#include "core/support/error.h"
#include "core/surface/materials.h"
#include "core/surface/readable_layers.h"
#include "editor/document/drafter.h"

#include <QPainter>

namespace khamsin {
namespace {

QImage pictureOf(const Channels& channels, ValueRange range) {
    QImage picture(channels[0].width(), channels[0].height(), QImage::Format_RGB32);
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const auto level = [&](std::size_t i) {
                return std::clamp(
                    int(255 * (channels[i % channels.size()][y][x] - range.min) / (range.max - range.min)), 0, 255);
            };
            picture.setPixel(x, y, qRgb(level(0), level(1), level(2)));
        }
    }
    return picture;
}

/// The ground in its colours, lit from the north-west.
QImage litPicture(Survey& survey) {
    Channels colour = colourOf(survey).whole();
    VectorGrid slopes;
    measureSlopes(survey.height(), survey.map, slopes);
    for (Grid& channel : colour)
        for (int y = 0; y < channel.height(); ++y)
            for (int x = 0; x < channel.width(); ++x)
                channel[y][x] *= 0.9F + 0.4F * std::tanh(slopes.east[y][x] + slopes.south[y][x]);
    return pictureOf(colour, {0, 1});
}

QImage withTiles(const QImage& image, const Layout& layout) {
    const QSizeF ground(layout.ground.width * layout.spacing.east, layout.ground.height * layout.spacing.south);
    const QSizeF world(layout.world().width * layout.spacing.east, layout.world().height * layout.spacing.south);
    const double scale = ExportPreview::side / std::max(world.width(), world.height());
    QImage picture((world * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    picture.fill(Qt::darkGray);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(QRectF({}, ground * scale), image);
    painter.setPen(Qt::white);
    for (int x = 1; x < layout.tiles.width; ++x)
        painter.drawLine(QLine(0, 0, 0, picture.height()).translated(x * picture.width() / layout.tiles.width, 0));
    for (int y = 1; y < layout.tiles.height; ++y)
        painter.drawLine(QLine(0, 0, picture.width(), 0).translated(0, y * picture.height() / layout.tiles.height));
    painter.end();
    return picture;
}

std::shared_ptr<const Desert> standInWithFinish(const Snapshot& snapshot) {
    const auto desert = std::make_shared<Desert>(standInFor(snapshot));
    // For their own pictures. Nothing here finishes the ground with them.
    desert->earthworks = snapshot.earthworks;
    for (const Layer layer : {Layer::DuneHeight, Layer::KeepClear})
        if (const Grid* values = snapshot.factor(layer))
            desert->replace(layer, resample(*values, desert->map().size, snapshot.map.edges));
    return desert;
}

/// Throws Error.
void fillIn(ExportPreview& preview, const Snapshot& snapshot, const ExportTarget& target) {
    const Layout layout = layOut(snapshot.map, target);
    if (!preview.standIn)
        preview.standIn = standInWithFinish(snapshot);
    const ReadableLayer& layer = findReadableLayer(target.layer);
    const GridSize tile{ExportPreview::side, ExportPreview::side};
    Survey survey(*preview.standIn, layer.tile ? tile : preview.standIn->map().size, target.green);
    const Channels channels = layer.read(survey).whole();
    const ValueRange levels = levelsFor(target.layer == "height" ? snapshot.heights : rangeOf(channels[0]), target);
    QStringList lines = describeExport(layout, target, levels);
    if (!layer.range && firstFormatOf(target).integer)
        lines << QString()
              << QCoreApplication::translate(
                     "ExportDialog", "The range follows the ground as it is written. You get the final numbers then.");
    preview.text = lines.join('\n');
    const bool flat = target.engine == EngineKind::None && formatOf(target.path).writeMesh == nullptr;
    preview.picture = withTiles(flat ? pictureOf(channels, levels) : litPicture(survey), layout);
}

} // namespace

ExportPreview previewExport(const Snapshot& snapshot, const ExportTarget& target, const ExportPreview& last) {
    ExportPreview preview{last.standIn, {}, {}};
    try {
        fillIn(preview, snapshot, target);
    } catch (const std::exception& error) {
        preview.text = messageOf(error);
    }
    return preview;
}

} // namespace khamsin
