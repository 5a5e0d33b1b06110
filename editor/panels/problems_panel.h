#pragma once

#include "editor/document/live_check.h"

#include <QIcon>
#include <QWidget>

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
    ProblemsPanel(Workspace& workspace, const LiveCheck& check);

private:
    QList<Problem> m_listed;
};

} // namespace mapwright
