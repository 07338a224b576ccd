#pragma once

#include "core/desert/desert.h"
#include "core/settings/parameter_table.h"

namespace khamsin {

/// Something that can be done to a desert, given the values of its parameters.
struct Tool {
    QString key;
    QString label;
    QString help;
    std::vector<Layer> writes; ///< All that a preview or an undo has to keep.
    std::vector<Parameter> parameters{};
    /// A key that is left out takes its default. Throws UsageError for a bad value, before it changes anything.
    std::function<void(Desert&, const ParameterValues&)> run{};

    /// This tool, taking the parameters in `table` and handing them to `operation` as a plain struct.
    template <class Options>
    Tool running(void (*operation)(Desert&, const Options&), const ParameterTable<Options>& table) && {
        parameters = table.parameters();
        run = [=](Desert& desert, const ParameterValues& values) { operation(desert, table.with(values)); };
        return std::move(*this);
    }
};

} // namespace khamsin
