#include "core/operations/tools.h"

#include "core/bedrock/contrast.h"
#include "core/bedrock/cracks.h"
#include "core/bedrock/craters.h"
#include "core/bedrock/fault.h"
#include "core/bedrock/gravity.h"
#include "core/bedrock/mesas.h"
#include "core/bedrock/noise.h"
#include "core/bedrock/rain.h"
#include "core/bedrock/smooth.h"
#include "core/bedrock/strata.h"
#include "core/bedrock/subdivision.h"
#include "core/bedrock/terraces.h"
#include "core/bedrock/threshold.h"
#include "core/operations/blow.h"
#include "core/operations/object_tools.h"
#include "core/operations/path_tools.h"
#include "core/operations/reshape.h"
#include "core/operations/track_tool.h"
#include "core/painting/brush.h"
#include "core/painting/mask.h"
#include "core/painting/shrubs.h"
#include "core/sand/hero_dune.h"
#include "core/sand/lay_sand.h"
#include "core/support/text.h"
#include "core/support/unknown_name.h"

namespace khamsin {
namespace {

std::vector<Tool> sceneryTools() {
    std::vector<Tool> all = objectTools();
    all.push_back(trackTool());
    return all;
}

} // namespace

const std::vector<ToolGroup>& toolGroups() {
    static const std::vector<ToolGroup> table{
        {Core::tr("Brushes"), {brushTool()}},
        {Core::tr("Make"),
         {noiseTool(), sandTool(), subdivisionTool(), subdivision2Tool(), shrubsTool(), heroDuneTool(), blowTool()}},
        {Core::tr("Paths"), pathTools()},
        {Core::tr("Objects and tracks"), sceneryTools()},
        {Core::tr("Landforms"), {faultTool(), cratersTool(), mesasTool(), strataTool(), cracksTool(), terracesTool()}},
        {Core::tr("Wear and adjust"),
         {rainTool(), gravityTool(), smoothTool(), sharpenTool(), contrastTool(), thresholdTool()}},
        {Core::tr("Map"), {maskTool(), resampleTool(), cropTool(), rescaleTool()}},
    };
    return table;
}

const std::vector<Tool>& tools() {
    static const std::vector<Tool> table = [] {
        std::vector<Tool> all;
        for (const ToolGroup& group : toolGroups())
            all.insert(all.end(), group.tools.begin(), group.tools.end());
        return all;
    }();
    return table;
}

const Tool& findTool(const QString& key) {
    return findByKey(tools(), key, Core::tr("tool"));
}

QStringList applyEdit(Desert& desert, const Edit& edit, ToolRun run) {
    findTool(edit.tool).run(desert, edit.values, run);
    return run.notes;
}

} // namespace khamsin
