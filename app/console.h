#pragma once

#include "core/support/progress.h"

#include <QString>

class QJsonDocument;
class QJsonValue;

namespace khamsin {

void print(const QString& line);
void printJson(const QJsonDocument& json);

/// A string, or a number to ten digits.
QString plainText(const QJsonValue& value);

/// To standard error, after the program's name.
void printProblem(const QString& message);

/// Shows how far some work is, when standard error is a terminal, and wipes that when it goes.
class ProgressLine {
public:
    explicit ProgressLine(QString label) : label_(std::move(label)) {}
    ~ProgressLine();

    Progress progress();

private:
    QString label_;
    int shownPercent_ = -1;
};

} // namespace khamsin
