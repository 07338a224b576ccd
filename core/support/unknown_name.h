#pragma once

#include "core/support/error.h"

#include <QStringList>

namespace khamsin {

/// The error for a name that is not among `known`, suggesting the nearest. `kind` is a translated noun: "layer".
UsageError unknownName(const QString& kind, const QString& name, const QStringList& known);

/// The item whose `key` is `name`. Throws unknownName().
template <class Items>
[[gnu::no_dangling]] const typename Items::value_type& findByKey(const Items& items, const QString& name,
                                                                 const QString& kind) {
    QStringList known;
    for (const auto& item : items) {
        if (item.key == name)
            return item;
        known << item.key;
    }
    throw unknownName(kind, name, known);
}

} // namespace khamsin
