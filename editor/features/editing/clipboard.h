#pragma once

#include "editor/ui/tools/tool_box.h"

#include <QUuid>

namespace mapwright {

/// Cuts, copies, pastes, duplicates and deletes the selected objects, or else the selected cells.
/// It uses the system's clipboard, so it works between windows.
class Clipboard : public QObject {
public:
    Clipboard(Workspace& workspace, ToolBox& tools, QObject& parent);

    bool hasSelection() const;
    static bool canPaste();

    void cut();
    /// Returns false if the user cancels it.
    bool copy();
    void paste();
    /// Copies objects next to the originals. Copied cells follow the pointer, as with a paste.
    void duplicate();
    void remove();

private:
    /// Returns the selection as a clip, or nullopt if the user cancels. Shows a status message if
    /// the clip is empty.
    std::optional<Clip> selection(const QString& label) const;
    using CellRemover = void (*)(const Legend&, Level&, const QList<int>&, const QRegion&);
    void removeAs(const QString& label, CellRemover removeCells);

    Workspace& m_workspace;
    ToolBox& m_tools;
    /// Identifies the open project. A clip keeps its references to other objects only there.
    QUuid m_projectId = QUuid::createUuid();
};

} // namespace mapwright
