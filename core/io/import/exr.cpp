#include "core/io/import/exr.h"

#include "core/grid/parallel.h"
#include "core/support/text.h"

#include <IexBaseExc.h>
#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputFile.h>
#include <ImfVersion.h>
#include <QtEndian>

namespace khamsin {
namespace {

/// OpenEXR takes whatever memory a header asks for, as it opens the file.
void checkHeaders(const MappedFile& file) {
    const std::string_view bytes = file.bytes();
    const auto numberAt = [&](std::size_t at) -> qint64 {
        if (at + 4 > bytes.size())
            file.refuseAsCutShort();
        return qFromLittleEndian<qint32>(bytes.data() + at);
    };
    if (bytes.size() < 4 || numberAt(0) != Imf::MAGIC)
        file.refuse(Core::tr("it is not an OpenEXR file."));
    const bool multiPart = Imf::isMultiPart(int(numberAt(4)));
    std::size_t at = 8;
    const auto nextWord = [&] {
        const std::size_t start = at;
        at = bytes.find('\0', start);
        if (at == std::string_view::npos)
            file.refuseAsCutShort();
        return bytes.substr(start, at++ - start);
    };
    for (bool inHeader = false;;) {
        const std::string_view name = nextWord();
        if (name.empty() && !(multiPart && inHeader))
            return;
        inHeader = !name.empty();
        if (name.empty())
            continue;
        const std::string_view type = nextWord();
        const qint64 length = numberAt(at);
        at += 4;
        if (length < 0 || length > qint64(bytes.size() - at))
            file.refuseAsCutShort();
        if (name == "dataWindow")
            file.checkedSize(numberAt(at + 8) - numberAt(at) + 1, numberAt(at + 12) - numberAt(at + 4) + 1);
        if (type == "tiledesc" && std::max(quint32(numberAt(at)), quint32(numberAt(at + 4))) > MapGeometry::maxSamples)
            file.refuse(Core::tr("its tiles are more than %1 samples a side.").arg(MapGeometry::maxSamples));
        at += length;
    }
}

QString heightChannel(const MappedFile& file, const Imf::ChannelList& channels) {
    QStringList names;
    for (auto channel = channels.begin(); channel != channels.end(); ++channel)
        names << channel.name();
    for (const char* wanted : {"Y", "R"})
        if (names.contains(wanted))
            return wanted;
    // Renderers put the name of a layer first.
    const auto ownName = [](const QString& name) { return name.section('.', -1); };
    for (const QString& name : names)
        if (ownName(name) == "Y" || ownName(name) == "R")
            return name;
    QStringList opaque = names;
    opaque.removeIf([&](const QString& name) { return ownName(name) == "A"; });
    if (opaque.size() != 1)
        file.refuse(Core::tr("it has no channel Y or R, only %1.").arg(names.join(", ")));
    return opaque.front();
}

/// Reads `count` rows, from the image's row `first`, into those of `values` from `into`.
void readRows(Imf::InputFile& input, const QString& channel, int first, int count, Grid& values, int into) {
    const Imath::V2i origin = input.header().dataWindow().min + Imath::V2i(0, first);
    Imf::FrameBuffer buffer;
    buffer.insert(channel.toStdString(), Imf::Slice::Make(Imf::FLOAT, values[into], origin, values.width(), count,
                                                          sizeof(float), sizeof(float) * values.stride()));
    input.setFrameBuffer(buffer);
    input.readPixels(origin.y, origin.y + count - 1);
}

Raster readChannel(const MappedFile& file) {
    const QByteArray path = file.path().toUtf8();
    Imf::InputFile input(path.constData(), 0);
    const Imath::V2i extent = input.header().dataWindow().size();
    const GridSize size = file.checkedSize(extent.x + 1, extent.y + 1);
    const QString channel = heightChannel(file, input.header().channels());
    if (!input.isComplete())
        file.refuseAsCutShort();
    // One of these is the last in the file, so one that is cut short fails before the memory is taken.
    Grid row({size.width, 1});
    for (const int y : {0, size.height - 1})
        readRows(input, channel, y, 1, row, 0);

    Raster raster{.values = Grid(size)};
    constexpr int bandRows = 512;
    parallelFor((size.height + bandRows - 1) / bandRows, [&](int band) {
        Imf::InputFile own(path.constData(), 0);
        const int first = band * bandRows;
        readRows(own, channel, first, std::min(bandRows, size.height - first), raster.values, first);
    });
    if (channel != "Y" && channel != "R")
        raster.notes << Core::tr("Its channel %1 is used.").arg(channel);
    return raster;
}

} // namespace

Raster readExr(const MappedFile& file, const ReadOptions& /*options*/) {
    checkHeaders(file);
    try {
        return readChannel(file);
    } catch (const Iex::BaseExc& error) {
        file.refuse(Core::tr("it is cut short or damaged (%1).").arg(error.what()));
    }
}

} // namespace khamsin
