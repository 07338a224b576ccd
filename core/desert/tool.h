#pragma once

#include "core/desert/desert.h"
#include "core/settings/parameter_table.h"
#include "core/support/progress.h"

namespace khamsin {

class Finisher;

/// What passes between a tool and whoever runs it.
struct ToolRun {
    static constexpr int draftCells = 320; ///< Along the longer side.

    Progress progress = ignoreProgress;
    /// The desert is a small stand-in for a quick preview, and the tool may cut corners.
    bool draft = false;
    /// How many times as wide a draft's cells are as those that it stands in for.
    double coarseness = 1;
    /// Objects are left to fall and sink in their own time, rather than brought to rest at once.
    bool live = false;
    /// The finished ground, if the caller has it up to date; that saves a tool which needs it the work.
    const Finisher* ground = nullptr;
    /// For the user: where the result is not quite what was asked for.
    QStringList notes{};
};

/// Something that can be done to a desert, given the values of its parameters.
struct Tool {
    enum class Subject { Layers, Paths, Objects, Tracks };
    using Suggest = ParameterValues (*)(const MapGeometry& map, ValueRange heights);

    QString key;
    QString label;
    QString help;
    std::vector<Layer> writes; ///< All that a preview or an undo has to keep.
    /// Values to start from on this terrain, where they suit it better than the defaults.
    Suggest suggest = nullptr;
    bool slow = false;     ///< Even on a small map, so it is always drafted.
    bool reshapes = false; ///< It changes the map itself, so no mask applies.
    Subject subject = Subject::Layers;
    std::vector<Parameter> parameters{};
    /// A key that is left out takes its default. Whatever it throws, which is UsageError for a bad value and
    /// Cancelled when it is stopped, it has changed nothing.
    std::function<void(Desert&, const ParameterValues&, ToolRun&)> run{};

    /// This tool, taking the parameters in `table` and handing them to `operation` as a plain struct.
    template <class Options>
    Tool running(void (*operation)(Desert&, const Options&, ToolRun&), const ParameterTable<Options>& table) && {
        parameters = table.parameters();
        run = [=](Desert& desert, const ParameterValues& values, ToolRun& context) {
            operation(desert, table.with(values), context);
        };
        return std::move(*this);
    }
};

} // namespace khamsin
