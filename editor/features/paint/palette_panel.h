#pragma once

#include "editor/document/workspace.h"
#include "editor/ui/widgets/form.h"
#include "editor/ui/window/commands.h"

namespace mapwright {

/// The terrains, Wang colours and entity types to paint with, drawn in the theme of the current
/// level.
class PalettePanel : public QWidget {
    Q_OBJECT

public:
    PalettePanel(Workspace& workspace, const Commands& commands);

private:
    void addTerrains();
    void addWangColours();
    void addEntities();
    void addButtons(const QList<QWidget*>& buttons);
    QStringList hiddenTerrains();
    void sync();

    Workspace& m_workspace;
    QAction* m_edit;
    Form* m_form;
    QList<Tileset> m_tilesets;
    int m_imageChanges = 0;
    /// The terrains that the level was last found to use, and its id, view and base at that time.
    QList<Terrain> m_used;
    std::tuple<int, View, Grid<Cell>> m_usedIn;
};

} // namespace mapwright
