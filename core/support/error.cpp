#include "core/support/error.h"

#include "core/support/text.h"

namespace khamsin {

QString messageOf(const std::exception& error) {
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr)
        return Core::tr("There is not enough memory for that.");
    return QString::fromUtf8(error.what());
}

} // namespace khamsin
