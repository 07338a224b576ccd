#include "core/support/unknown_name.h"

#include "core/support/text.h"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace khamsin {
namespace {

int editDistance(const QString& from, const QString& to) {
    std::vector<int> costs(to.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const QChar letter : from) {
        int diagonal = costs[0]++;
        for (qsizetype i = 0; i < to.size(); ++i) {
            const int replaced = diagonal + (letter.toLower() == to[i] ? 0 : 1);
            diagonal = std::exchange(costs[i + 1], std::min({replaced, costs[i] + 1, costs[i + 1] + 1}));
        }
    }
    return costs.back();
}

} // namespace

UsageError unknownName(const QString& kind, const QString& name, const QStringList& known) {
    //: %1 is a noun of any gender, such as "layer" or "tool".
    const QString problem = Core::tr("Unknown %1 \"%2\".").arg(kind, name);
    if (known.isEmpty())
        return UsageError(problem);
    // "repose" is far from "sand.repose" letter by letter, but is what was meant.
    const auto distance = [&](const QString& key) {
        return std::min(editDistance(name, key), editDistance(name, key.section('.', -1)) + 1);
    };
    const QString nearest = *std::ranges::min_element(known, {}, distance);
    return UsageError(problem + ' ' + Core::tr("Did you mean \"%1\"?").arg(nearest));
}

} // namespace khamsin
