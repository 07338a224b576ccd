#include "core/settings/parameter.h"

#include "core/support/text.h"
#include "core/support/unknown_name.h"

#include <cmath>

namespace khamsin {

QVariant Parameter::checked(const QVariant& value) const {
    const QString text = value.toString();
    if (kind == Kind::Place)
        return textOf(pointFrom(text, key));
    if (kind == Kind::Points)
        return textOf(pathFrom(text, key));
    if (kind == Kind::Winds)
        return textOf(roseFrom(text, key));
    if (kind == Kind::ByLatitude)
        return textOf(curveFrom(text, min, max, key));
    if (mayBeNone && isNone(text))
        return noneText;
    if (kind == Kind::File)
        return value;
    if (kind == Kind::Text)
        return text.simplified();
    if (kind == Kind::Choice) {
        QStringList keys;
        for (const Choice& choice : choices)
            keys << choice.key;
        if (!keys.contains(text))
            throw UsageError(Core::tr("%1 must be one of %2, not \"%3\".").arg(key, keys.join(", "), text));
        return text;
    }

    bool parsed = false;
    const double number = value.toDouble(&parsed);
    if (!parsed || !std::isfinite(number))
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

QString Parameter::form() const {
    switch (kind) {
    case Kind::Place:
        return "X,Y";
    case Kind::Points:
        return "X,Y[,PRESSURE];...";
    case Kind::Winds:
        return "FROM:SPEED:SHARE,...";
    case Kind::ByLatitude:
        return "LATITUDE:VALUE,...";
    case Kind::Text:
        return "TEXT";
    default:
        return "FILE";
    }
}

Parameter Parameter::onlyFor(const QString& choice, const QStringList& values) const {
    Parameter result = *this;
    result.neededKey = choice;
    result.neededValues = values;
    return result;
}

Parameter textParameter(Parameter::Kind kind, const QString& key, const QString& label, const QString& help) {
    return {.key = key, .label = label, .kind = kind, .help = help};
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
