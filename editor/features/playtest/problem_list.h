#pragma once

#include "editor/document/other_levels_check.h"

#include <QListWidget>

namespace mapwright {

/// Lists a level's problems, with each cause followed by its consequences, and then the other
/// levels that fail. Clicking a row goes to its cell or its level.
class ProblemList : public QListWidget {
    Q_OBJECT

public:
    explicit ProblemList(Workspace& workspace);

    /// `report` may be null.
    void present(std::shared_ptr<const Report> report,
                 const QList<OtherLevelsCheck::Failure>& otherLevels);
    /// Returns the problem of the selected row, if any.
    std::optional<Problem> chosen() const;

private:
    struct Row {
        QString text;
        std::optional<Problem> problem;
        /// The cause whose hidden consequences this row represents, if any.
        std::optional<Problem> foldedCause;
        int levelId = 0;

        bool operator==(const Row&) const = default;
    };

    Row rowFor(const Problem& problem) const;
    QList<Row> problemRows() const;
    void refresh();
    void follow(const QListWidgetItem* item);

    Workspace& m_workspace;
    std::shared_ptr<const Report> m_report;
    QList<OtherLevelsCheck::Failure> m_otherLevels;
    /// The cause that is expanded to show all its consequences.
    std::optional<Problem> m_unfolded;
    QList<Row> m_rows;
};

} // namespace mapwright
