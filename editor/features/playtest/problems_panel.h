#pragma once

#include "editor/document/live_check.h"

#include <QIcon>
#include <QWidget>

class QLabel;

namespace mapwright {

class ProblemList;

/// The verdict on the current level, its problems, and the other levels that fail.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    struct Actions {
        QAction* fix;
        QAction* intended;
        QAction* fixAll;
        QAction* movement;
        QAction* replay;
        QAction* blocking;
    };

    ProblemsPanel(Workspace& workspace, const LiveCheck& check);

    /// Adds buttons for the actions.
    void setActions(const Actions& actions);
    /// Returns the problem of the selected row, if any.
    std::optional<Problem> chosen() const;
    /// Returns the chosen problem if it can be fixed or, if none is chosen, the first that can.
    std::optional<Problem> problemToFix() const;

signals:
    /// Emitted when the report or the selected row changes.
    void changed();
    /// Emitted when the rows no longer fit in the list.
    void overflowed();

private:
    void follow();

    const LiveCheck& m_check;
    QLabel* m_summary;
    QLabel* m_setAside;
    ProblemList* m_list;
};

} // namespace mapwright
