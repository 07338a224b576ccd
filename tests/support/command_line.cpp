#include "tests/support/command_line.h"

#include "tests/support/checks.h"

#include <QDebug>
#include <QDir>

namespace khamsin::test {

void CommandLine::start(QProcess& process, const QString& words, const QStringList& setUp) const {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_DATA_HOME", path("data"));
    environment.insert("XDG_CONFIG_HOME", path("config"));
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder_.path());
    process.start("env", setUp + QStringList(qEnvironmentVariable("KHAMSIN_PROGRAM")) + QProcess::splitCommand(words));
}

CommandLine::Result CommandLine::run(const QString& words, const QStringList& setUp) const {
    QProcess process;
    start(process, words, setUp);
    const bool exited = process.waitForFinished(120000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

bool CommandLine::succeeds(const QString& words) const {
    const Result result = run(words);
    if (result.status != 0)
        qWarning() << words << result.status << result.problems;
    return result.status == 0;
}

void CommandLine::addMistakeColumns() {
    QTest::addColumn<int>("status");
    QTest::addColumn<QString>("cause");
}

void CommandLine::checkMistake() const {
    QFETCH(int, status);
    QFETCH(QString, cause);
    const auto files = [this] {
        QMap<QString, QByteArray> contents;
        for (const QString& name : QDir(path()).entryList(QDir::Files))
            contents[name] = contentsOf(path(name));
        return contents;
    };
    const QMap<QString, QByteArray> before = files();
    const Result result = run(QTest::currentDataTag());
    QCOMPARE(result.status, status);
    VERIFY_CONTAINS(result.problems, cause);
    QCOMPARE(files(), before);
}

} // namespace khamsin::test
