#include "core/settings/parameter.h"

#include "core/support/text.h"
#include "core/support/unknown_name.h"

#include <cmath>

namespace khamsin {

QVariant Parameter::checked(const QVariant& value) const {
    const QString text = value.toString();
    if (kind == Kind::Choice) {
        QStringList keys;
        for (const Choice& choice : choices)
            keys << choice.key;
        if (!keys.contains(text))
            throw UsageError(Core::tr("%1 must be one of %2, not \"%3\".").arg(key, keys.join(", "), text));
        return text;
    }

    bool isNumber = false;
    const double number = value.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number))
        throw UsageError(Core::tr("%1 must be a number such as 2.5, not \"%2\".").arg(key, text));
    if ((kind == Kind::Integer || kind == Kind::Seed) && number != std::floor(number))
        throw UsageError(Core::tr("%1 must be a whole number, not %2.").arg(key, text));
    if (number < min || number > max) {
        const QString highest = QString("%1 %2").arg(QString::number(max, 'g', 10), unit).trimmed();
        throw UsageError(
            Core::tr("%1 must be from %2 to %3, not %4.").arg(key, QString::number(min, 'g', 10), highest, text));
    }
    return number;
}

Parameter choiceParameter(const QString& key, const QString& label, const QString& help, std::vector<Choice> choices) {
    return {.key = key, .label = label, .kind = Parameter::Kind::Choice, .help = help, .choices = std::move(choices)};
}

Parameter seedParameter() {
    return {"seed",
            Core::tr("Seed"),
            "",
            Parameter::Kind::Seed,
            0,
            Parameter::maxSeed,
            Core::tr("Picks one of the random patterns.")};
}

ParameterValues checkedValues(const std::vector<Parameter>& parameters, const ParameterValues& values) {
    ParameterValues result;
    for (auto entry = values.begin(); entry != values.end(); ++entry)
        result[entry.key()] = findByKey(parameters, entry.key(), Core::tr("key")).checked(entry.value());
    return result;
}

} // namespace khamsin
