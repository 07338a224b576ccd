#include "app/console.h"

#include "app/arguments.h"
#include "core/support/files.h"

#include <QJsonDocument>
#include <QTextStream>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace khamsin {

void print(const QString& line) {
    const QByteArray text = line.toUtf8() + '\n';
    if (std::fputs(text.constData(), stdout) < 0 || std::fflush(stdout) != 0)
        throw writeError(Cli::tr("the output"), qt_error_string(errno));
}

void printJson(const QJsonDocument& json) {
    print(QString::fromUtf8(json.toJson()).trimmed());
}

QString plainText(const QJsonValue& value) {
    return value.isDouble() ? QString::number(value.toDouble(), 'g', 10) : value.toString();
}

void printProblem(const QString& message) {
    QTextStream(stderr) << "khamsin: " << message << '\n';
}

ProgressLine::~ProgressLine() {
    if (shownPercent_ >= 0)
        QTextStream(stderr) << '\r' << QString(label_.size() + 6, ' ') << '\r';
}

Progress ProgressLine::progress() {
    if (isatty(fileno(stderr)) == 0)
        return ignoreProgress;
    return [this](double done) {
        if (const int percent = int(100 * done); std::exchange(shownPercent_, percent) != percent)
            QTextStream(stderr) << '\r' << label_ << ' ' << percent << '%';
        return true;
    };
}

} // namespace khamsin
