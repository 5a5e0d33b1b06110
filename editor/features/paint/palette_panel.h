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
    void addMoreButton();
    bool showsAll() const;
    void searchLevel();
    QStringList listedKeys();
    void sync();

    Workspace& m_workspace;
    QAction* m_edit;
    Form* m_form;
    QList<Tileset> m_tilesets;
    int m_imageChanges = 0;
    /// What the short palette lists. It only grows while a level is open, so that no button
    /// vanishes.
    QSet<QString> m_everyday;
    QStringList m_listed;
    /// The level's id, view and base, and the legend, when `m_everyday` was last extended.
    std::tuple<int, View, Grid<Cell>, Legend> m_searched;
    BackgroundJob<QSet<QString>> m_search{[this](const auto& outcome) {
                                              m_everyday += outcome.result;
                                              sync();
                                          },
                                          LongWork::pool()};
};

} // namespace mapwright
