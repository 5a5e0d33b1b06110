#pragma once

#include "editor/ui/tools/one_shot_tool.h"

namespace mapwright {

/// The tools, and which of them has the canvas. Choosing an ink brings a tool that takes it.
class ToolBox : public QObject {
    Q_OBJECT

public:
    struct Entry {
        /// Also names its icon.
        QString id;
        Qt::Key key;
        std::unique_ptr<Tool> tool;
    };

    explicit ToolBox(Workspace& workspace);

    const std::vector<Entry>& entries() const { return m_entries; }
    Tool& current() const { return *m_current; }
    const QString& chosenId() const { return m_chosenId; }

    /// The first tool that is added starts out chosen. There must be one before the workspace
    /// changes.
    void add(const QString& id, Qt::Key key, std::unique_ptr<Tool> tool);
    void choose(const QString& id);
    /// The chosen tool returns when the errand is done.
    void runOneShot(std::unique_ptr<OneShotTool> oneShot);

signals:
    /// The current tool, or something that its preview depends on.
    void changed();
    void chosen(const QString& id);

private:
    void activate(Tool& tool);
    void followInk();

    Workspace& m_workspace;
    std::vector<Entry> m_entries;
    /// Kept until the next, since an errand ends from inside its own functions.
    std::unique_ptr<OneShotTool> m_oneShot;
    QString m_chosenId;
    Tool* m_current = nullptr;
};

} // namespace mapwright
