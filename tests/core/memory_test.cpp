#include "core/support/memory.h"
#include "tests/support/checks.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>

using namespace khamsin;
using namespace khamsin::test;

class MemoryTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> root_;

    void report(const QString& path, const QByteArray& text) const {
        QVERIFY(QFileInfo(root_->filePath(path)).dir().mkpath("."));
        writeFile(root_->filePath(path), text);
    }

    int spareMebibytes() const { return int(spareMemory(root_->path() + '/') >> 20); }

private Q_SLOTS:
    void init() {
        root_.emplace();
        report("proc/meminfo",
               "MemTotal:  8388608 kB\nMemFree: 1024 kB\nMemAvailable:  3145728 kB\nSwapFree: 1048576 kB\n");
        report("proc/self/status", "Name:\tkhamsin\nVmSize:\t 1536000 kB\nRssAnon:\t 102400 kB\nVmSwap:\t 0 kB\n");
        report("proc/self/limits", "Max address space         unlimited            unlimited            bytes\n");
        report("proc/self/cgroup", "0::/farm/job\n");
        report("sys/fs/cgroup/farm/job/memory.max", "max\n");
    }

    void itIsWhatIsAvailableAndSwapLessAReserve() { QCOMPARE(spareMebibytes(), 3072 + 1024 - 256); }

    void itIsUnboundedWhereTheSystemDoesNotSay() { QVERIFY(spareMemory(root_->filePath("none/")) > 1ULL << 60); }

    void aGroupAboveMayLimitItButNotByItsCache() {
        report("sys/fs/cgroup/farm/memory.max", QByteArray::number(1024 << 20));
        report("sys/fs/cgroup/farm/memory.current", QByteArray::number(700 << 20));
        report("sys/fs/cgroup/farm/memory.stat", "anon 1\ninactive_file 209715200\nactive_file 104857600\n");
        report("sys/fs/cgroup/farm/memory.swap.max", "0\n");
        QCOMPARE(spareMebibytes(), 1024 - 400 - 64);
        report("sys/fs/cgroup/farm/memory.swap.max", "max\n");
        QCOMPARE(spareMebibytes(), 1024 - 400 - 64 + 1024);
    }

    void soMayTheAddressSpace() {
        report("proc/self/limits", "Max address space         2147483648           unlimited            bytes\n");
        QCOMPARE(spareMebibytes(), 2048 - 1500 - 128);
    }

    void theUserMayAllowMoreOrLess() {
        const QScopeGuard unset([] { qunsetenv("KHAMSIN_MEMORY"); });
        qputenv("KHAMSIN_MEMORY", "9000");
        QCOMPARE(spareMebibytes(), 8900);
        qputenv("KHAMSIN_MEMORY", "50");
        QCOMPARE(spareMebibytes(), 0);
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, requireMemory(64 << 20));
    }

    void whatWasFreedInTheMiddleOfTheHeapIsSpare() {
        const QScopeGuard unset([] { qunsetenv("KHAMSIN_MEMORY"); });
        std::vector<QByteArray> blocks(2000);
        for (QByteArray& block : blocks)
            block.fill('x', 64 << 10);
        qputenv("KHAMSIN_MEMORY", QByteArray::number(int(usedMemory() >> 20) + 32));
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, requireMemory(64 << 20));
#ifdef __SANITIZE_ADDRESS__
        QSKIP("AddressSanitizer has a heap of its own, which keeps what is freed");
#endif
        blocks.erase(blocks.begin(), blocks.end() - 1);
        QVERIFY_THROWS_NO_EXCEPTION(requireMemory(64 << 20));
    }
};

QTEST_GUILESS_MAIN(MemoryTest)
#include "memory_test.moc"
