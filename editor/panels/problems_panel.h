#pragma once

#include "editor/document/live_check.h"

#include <QIcon>
#include <QWidget>

class QLabel;
class QListWidget;

namespace mapwright {

struct Verdict {
    QIcon icon;
    QString word;
    QString sentence;
};

/// `report` is null while the first check runs.
Verdict verdictOf(const Report* report);

/// The verdict on the current level, and its problems. A row jumps to its place.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    struct Actions {
        QAction* fix;
        QAction* intended;
        QAction* fixAll;
        QAction* movement;
        QAction* blocking;
    };

    ProblemsPanel(Workspace& workspace, const LiveCheck& check);

    /// Gives them buttons.
    void setActions(const Actions& actions);
    /// That of the selected row.
    std::optional<Problem> chosen() const;

signals:
    /// The report or the selected row.
    void changed();

private:
    void follow();

    const LiveCheck& m_check;
    QLabel* m_summary;
    QListWidget* m_list;
    /// One for each row, but for a last row that counts the rest.
    QList<Problem> m_listed;
    qsizetype m_unlisted = 0;
};

} // namespace mapwright
