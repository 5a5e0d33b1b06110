#pragma once

#include "editor/ui/tools/one_shot_tool.h"

namespace mapwright {

/// Holds the tools and tracks the active one. Selecting an ink activates a tool that accepts it.
class ToolBox : public QObject {
    Q_OBJECT

public:
    struct Entry {
        /// The tool's id, which is also the name of its icon.
        QString id;
        Qt::Key key;
        std::unique_ptr<Tool> tool;
    };

    explicit ToolBox(Workspace& workspace);

    const std::vector<Entry>& entries() const { return m_entries; }
    Tool& current() const { return *m_current; }
    const QString& chosenId() const { return m_chosenId; }

    /// Adds a tool. The first one added is selected initially. Add one before the workspace
    /// changes.
    void add(const QString& id, Qt::Key key, std::unique_ptr<Tool> tool);
    void choose(const QString& id);
    /// Activates a one-shot tool. The selected tool becomes active again when it finishes.
    void runOneShot(std::unique_ptr<OneShotTool> oneShot);

signals:
    /// Emitted when the current tool changes, or something that its preview depends on.
    void changed();
    void chosen(const QString& id);

private:
    void activate(Tool& tool);
    void followInk();

    Workspace& m_workspace;
    std::vector<Entry> m_entries;
    /// Kept until the next one-shot tool starts, because it finishes inside its own member
    /// functions.
    std::unique_ptr<OneShotTool> m_oneShot;
    QString m_chosenId;
    Tool* m_current = nullptr;
    /// No action continues in a level of another project.
    bool m_isNewProject = false;
};

} // namespace mapwright
