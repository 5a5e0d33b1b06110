#include "editor/features/legend/install.h"

#include "editor/features/legend/legend_dialog.h"
#include "editor/ui/window/window_parts.h"

namespace mapwright {

void installLegend(const WindowParts& parts)
{
    QMenu& menu = parts.menu("edit");
    menu.addSeparator();
    parts.commands.add(menu,
                       {"edit.legend",
                        Tr::tr("Terrains and entity types…"),
                        "edit",
                        {},
                        [parts] { LegendDialog(parts.window, parts.context).exec(); },
                        parts.hasLevel()},
                       CommandScope::Everywhere);
}

} // namespace mapwright
