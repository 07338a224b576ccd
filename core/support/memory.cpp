#include "core/support/memory.h"

#include <QFile>

#include <algorithm>
#include <atomic>
#include <limits>
#include <new>
#include <optional>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace khamsin {
namespace {

constexpr qint64 kibibyte = 1 << 10;
constexpr qint64 mebibyte = 1 << 20;
constexpr qint64 unbounded = std::numeric_limits<qint64>::max();

/// One of the kernel's reports, or nothing where there is none.
class Report {
public:
    explicit Report(const QString& path) {
        if (QFile file(path); file.open(QIODevice::ReadOnly))
            lines_ = file.readAll().split('\n');
    }

    /// The first word after `label`, on the first line that starts with it.
    QByteArray word(const QByteArray& label) const {
        for (const QByteArray& line : lines_)
            if (line.startsWith(label))
                return line.mid(label.size()).simplified().split(' ').front();
        return {};
    }

    std::optional<qint64> number(const QByteArray& label = {}) const {
        bool isNumber = false;
        const qint64 value = word(label).toLongLong(&isNumber);
        return isNumber ? std::optional(value) : std::nullopt;
    }

    /// For a figure in kibibytes; 0 if it is not there.
    qint64 bytes(const QByteArray& label) const { return kibibyte * number(label).value_or(0); }

private:
    QByteArrayList lines_;
};

qint64 spareUnder(qint64 limit, qint64 used) {
    return limit - used - std::min(limit / 16, 256 * mebibyte);
}

/// Containers and systemd limit a control group, or any group above it.
qint64 spareInGroups(const QString& root, qint64 freeSwap) {
    qint64 spare = unbounded;
    QString group = QFile::decodeName(Report(root + "proc/self/cgroup").word("0::")) + '/';
    while (group.contains('/')) {
        group.truncate(group.lastIndexOf('/'));
        const QString prefix = root + "sys/fs/cgroup" + group + "/memory.";
        const auto figure = [&](const char* name) { return Report(prefix + name).number(); };
        const std::optional<qint64> limit = figure("max");
        if (!limit)
            continue;
        const Report uses(prefix + "stat");
        const qint64 cache = uses.number("active_file").value_or(0) + uses.number("inactive_file").value_or(0);
        const qint64 swap =
            std::min(freeSwap, figure("swap.max").value_or(unbounded) - figure("swap.current").value_or(0));
        spare = std::min(spare, spareUnder(*limit, figure("current").value_or(0) - cache - swap));
    }
    return spare;
}

} // namespace

std::size_t usedMemory(const QString& root) {
    const Report own(root + "proc/self/status");
    return std::size_t(own.bytes("RssAnon:") + own.bytes("VmSwap:"));
}

std::size_t spareMemory(const QString& root) {
    qint64 spare = unbounded;
    if (const qint64 allowed = qEnvironmentVariableIntValue("KHAMSIN_MEMORY"); allowed > 0) {
        spare = allowed * mebibyte - qint64(usedMemory(root));
    } else if (const Report system(root + "proc/meminfo"); system.number("MemAvailable:")) {
        const qint64 total = system.bytes("MemTotal:");
        const qint64 freeSwap = system.bytes("SwapFree:");
        spare = std::min(spareUnder(total, total - system.bytes("MemAvailable:") - freeSwap),
                         spareInGroups(root, freeSwap));
    }
    // Past this limit allocations do fail, but OpenGL drivers and new threads do not survive that.
    if (const std::optional<qint64> limit = Report(root + "proc/self/limits").number("Max address space"))
        spare = std::min(spare, spareUnder(*limit, Report(root + "proc/self/status").bytes("VmSize:")));
    return std::size_t(std::max<qint64>(spare, 0));
}

void requireMemory(std::size_t bytes) {
    // Asking the system takes as long as filling a megabyte, and what passes unasked fits in the reserve.
    constexpr std::size_t mostUnasked = 32 * mebibyte;
    static std::atomic<std::size_t> unasked = 0;
    if (unasked.fetch_add(bytes, std::memory_order_relaxed) + bytes < mostUnasked)
        return;
    if (bytes > spareMemory()) {
        returnFreedMemory();
        if (bytes > spareMemory())
            throw std::bad_alloc();
    }
    unasked.store(0, std::memory_order_relaxed);
}

void returnFreedMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void limitIdleHeaps() {
#ifdef __GLIBC__
    mallopt(M_TRIM_THRESHOLD, 8 * mebibyte);
    // Setting one stops both from adapting, so this goes to where it would end up.
    mallopt(M_MMAP_THRESHOLD, 32 * mebibyte);
#endif
}

} // namespace khamsin
