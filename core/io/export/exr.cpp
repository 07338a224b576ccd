#include "core/io/export/raster.h"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfOutputFile.h>

namespace khamsin {
namespace {

constexpr std::array channelNames{"R", "G", "B", "A"};

class DeviceStream : public Imf::OStream {
public:
    explicit DeviceStream(QIODevice& device) : Imf::OStream(""), device_(device) {}

    void write(const char* bytes, int count) override { device_.write(bytes, count); }
    std::uint64_t tellp() override { return device_.pos(); }
    void seekp(std::uint64_t position) override { device_.seek(qint64(position)); }

private:
    QIODevice& device_;
};

} // namespace

void writeExr(QIODevice& file, const OutputRaster& raster) {
    const int width = raster.source.size.width;
    const int channels = raster.source.channels;
    const std::span names = std::span(channelNames).first(std::max(channels, 3));
    Imf::Header header(width, raster.source.size.height);
    header.compression() = Imf::NO_COMPRESSION; // Floats hardly compress.
    for (const char* name : names)
        header.channels().insert(name, Imf::Channel(Imf::FLOAT));
    DeviceStream stream(file);
    Imf::OutputFile output(stream, header);
    raster.writeBandsOf<float>([&](const std::vector<float>& band) {
        const int rows = int(band.size()) / width / channels;
        Imf::FrameBuffer frame;
        for (std::size_t i = 0; i < names.size(); ++i)
            frame.insert(names[i], Imf::Slice::Make(Imf::FLOAT, &band[i % channels], {0, output.currentScanLine()},
                                                    width, rows, sizeof(float) * channels));
        output.setFrameBuffer(frame);
        output.writePixels(rows);
    });
}

} // namespace khamsin
