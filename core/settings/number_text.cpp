#include "core/settings/number_text.h"

#include <QLocale>
#include <QStringList>

namespace khamsin {

bool isNone(const QString& text) {
    return text.trimmed().isEmpty() || text.trimmed() == noneText;
}

std::vector<double> numbersIn(const QString& text, QChar separator) {
    std::vector<double> numbers;
    for (const QString& word : text.split(separator)) {
        bool parsed = false;
        numbers.push_back(word.toDouble(&parsed));
        if (!parsed || !(std::abs(numbers.back()) <= largestListedNumber))
            return {};
    }
    return numbers;
}

QString exactText(double number) {
    return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

double roundedTo(int digits, double number) {
    return QString::number(number, 'g', digits).toDouble();
}

} // namespace khamsin
