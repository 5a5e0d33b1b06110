#pragma once

#include "editor/document/workspace.h"
#include "editor/ui/widgets/form.h"
#include "editor/ui/window/commands.h"

namespace mapwright {

/// The terrains and entity types to paint with, drawn in the theme of the current level.
class PalettePanel : public QWidget {
    Q_OBJECT

public:
    PalettePanel(Workspace& workspace, const Commands& commands);

private:
    void addButtons(const QList<Choice>& choices, Ink ink);
    void sync();

    Workspace& m_workspace;
    QAction* m_edit;
    Form* m_form;
    int m_imageChanges = 0;
};

} // namespace mapwright
