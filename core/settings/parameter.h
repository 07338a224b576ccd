#pragma once

#include "core/settings/number_text.h"
#include "core/settings/places.h"
#include "core/settings/series.h"

#include <QStringList>
#include <QVariant>

#include <vector>

namespace khamsin {

struct Choice {
    QString key;
    QString label;
};

/// All that the slider, tooltip, `--set` key, range check, file entry and reference page know of a parameter.
struct Parameter {
    enum class Kind {
        Linear,
        Logarithmic, ///< A number whose slider moves by ratios.
        Wide,        ///< Like Logarithmic, but through zero.
        Bearing,     ///< Compass degrees, that something comes from.
        Heading,     ///< Compass degrees, that something goes towards.
        Integer,
        Seed,
        Choice, ///< The value is the key of one of `choices`, which are in the order of the field's enum.
        Place,  ///< Text that pointFrom() reads.
        Points, ///< Text that pathFrom() reads.
        File,
        Winds,      ///< Text that roseFrom() reads.
        ByLatitude, ///< Text that curveFrom() reads.
        Text,
    };

    QString key{};
    QString label{};
    QString unit{};
    Kind kind = Kind::Linear;
    double min = 0;
    double max = 1;
    QString help{};
    std::vector<Choice> choices{};
    QVariant defaultValue{}; ///< Set by ParameterTable, from the field's initialiser.
    /// It matters only while the parameter `neededKey`, if there is one, has one of `neededValues`.
    QString neededKey{};
    QStringList neededValues{};
    bool mayBeNone = false; ///< A number that may be the text "none" instead. Set by ParameterTable.
    bool folded = false;    ///< A form keeps it out of sight until the user asks for more.

    bool isNumber() const { return kind < Kind::Choice; }
    bool isCompass() const { return kind == Kind::Bearing || kind == Kind::Heading; }
    /// How a value that is neither a number nor a choice is typed.
    QString form() const;
    Parameter onlyFor(const QString& choice, const QStringList& values) const;

    /// A number, or text as a user typed it, as a double in range or tidy text. Throws UsageError.
    QVariant checked(const QVariant& value) const;

    static constexpr int maxSeed = 2147483647;
};

Parameter choiceParameter(const QString& key, const QString& label, const QString& help, std::vector<Choice> choices);

/// A choice among things that have a key and a label, which starts on the first.
template <class Items>
Parameter choiceAmong(const QString& key, const QString& label, const QString& help, const Items& items) {
    Parameter parameter = choiceParameter(key, label, help, {});
    for (const auto& item : items)
        parameter.choices.push_back({item.key, item.label});
    parameter.defaultValue = items.front().key;
    return parameter;
}

Parameter textParameter(Parameter::Kind kind, const QString& key, const QString& label, const QString& help);
/// The parameter `seed`, of any tool that is random.
Parameter seedParameter();

/// Values by key: doubles, and text.
using ParameterValues = QVariantMap;

/// `values`, each one checked. Throws UsageError, which for an unknown key suggests the nearest.
ParameterValues checkedValues(const std::vector<Parameter>& parameters, const ParameterValues& values);

} // namespace khamsin
