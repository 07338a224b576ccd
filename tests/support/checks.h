#pragma once

#include "core/support/error.h"

#include <QFile>
#include <QTest>

#include <functional>

/// Fails the test, showing the value, unless it is from `low` to `high`.
#define VERIFY_BETWEEN(value, low, high)                                                                               \
    do {                                                                                                               \
        const double measured = (value);                                                                               \
        QVERIFY2(measured >= (low) && measured <= (high),                                                              \
                 qPrintable(QString("%1 is %2, not %3 to %4").arg(#value).arg(measured).arg(low).arg(high)));          \
    } while (false)

#define VERIFY_NEAR(value, expected, tolerance)                                                                        \
    VERIFY_BETWEEN(value, (expected) - (tolerance), (expected) + (tolerance))

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString& found = (text);                                                                                 \
        QVERIFY2(found.contains(part), qPrintable(found));                                                             \
    } while (false)

namespace khamsin::test {

/// The message of the Error that `action` throws.
inline QString errorFrom(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return messageOf(error);
    }
    return "(no error)";
}

inline QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline void writeFile(const QString& path, const QByteArray& contents) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly) && file.write(contents) == contents.size());
}

} // namespace khamsin::test
