#pragma once

#include "editor/app/commands.h"
#include "editor/document/workspace.h"
#include "editor/widgets/form.h"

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
