#pragma once

#include "editor/ui/tools/tool_box.h"

namespace mapwright {

/// Cuts, copies, pastes, duplicates and deletes the selected objects, or else the selected cells.
class Clipboard : public QObject {
public:
    Clipboard(Workspace& workspace, ToolBox& tools, QObject& parent)
        : QObject(&parent), m_workspace(workspace), m_tools(tools)
    {
    }

    bool hasSelection() const;
    bool canPaste() const { return !m_clip.isEmpty(); }

    void cut();
    void copy();
    void paste();
    /// Copies objects next to the originals. Copied cells follow the pointer, as with a paste.
    void duplicate();
    void remove();

private:
    /// Returns the selection as a clip. Shows a status message if the clip is empty.
    Clip selection() const;
    void removeAs(const QString& label);

    Workspace& m_workspace;
    ToolBox& m_tools;
    Clip m_clip;
};

} // namespace mapwright
