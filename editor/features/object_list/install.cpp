#include "editor/features/object_list/install.h"

#include "editor/features/object_list/objects_panel.h"
#include "editor/ui/window/window_parts.h"

namespace mapwright {

void installObjectList(const WindowParts& parts)
{
    auto* panel = new ObjectsPanel(parts.context);
    parts.addPanel("objects", Tr::tr("Objects"), panel, Docks::Place::BottomRight);
    QObject::connect(panel, &ObjectsPanel::menuRequested, panel,
                     [parts] { parts.showObjectMenu(); });
    parts.commands.add(parts.menu("object"), {"object.find",
                                              Tr::tr("&Find objects…"),
                                              {},
                                              {"Ctrl+F"},
                                              [&docks = parts.docks, panel] {
                                                  docks.reveal("objects");
                                                  panel->startSearch();
                                              },
                                              parts.hasLevel()});
}

} // namespace mapwright
