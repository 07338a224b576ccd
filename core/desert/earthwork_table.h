#pragma once

#include "core/desert/earthwork.h"
#include "core/settings/parameter_table.h"

#include <QJsonObject>

namespace khamsin {

struct EarthworkType {
    EarthworkKind kind;
    QString key;
    QString label;
    QString help;
    Earthwork usual;
    ParameterTable<Earthwork> table;

    /// Those of the table, with this kind's defaults.
    std::vector<Parameter> parameters() const;
};

/// In the order of EarthworkKind.
const std::vector<EarthworkType>& earthworkTypes();

inline const EarthworkType& typeOf(EarthworkKind kind) {
    return earthworkTypes()[std::size_t(kind)];
}

/// "Road 1", or the first after it that is free.
QString freshName(EarthworkKind kind, const Earthworks& taken);

QJsonObject jsonOf(const Earthwork& earthwork);
/// Throws UsageError.
Earthwork earthworkFrom(const QJsonObject& json);

} // namespace khamsin
