#include "core/operations/tools.h"

#include "core/bedrock/noise.h"
#include "core/sand/lay_sand.h"
#include "core/support/text.h"
#include "core/support/unknown_name.h"

namespace khamsin {

const std::vector<Tool>& tools() {
    static const std::vector<Tool> table{
        noiseTool(),
        sandTool(),
    };
    return table;
}

const Tool& findTool(const QString& key) {
    return findByKey(tools(), key, Core::tr("tool"));
}

void applyEdit(Desert& desert, const Edit& edit) {
    findTool(edit.tool).run(desert, edit.values);
}

} // namespace khamsin
