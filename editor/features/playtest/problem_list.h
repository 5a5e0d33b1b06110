#pragma once

#include "editor/document/other_levels_check.h"

#include <QListWidget>

namespace mapwright {

/// A level's problems, each cause with its consequences under it, and then the other levels that
/// fail. A row leads to its place or its level.
class ProblemList : public QListWidget {
    Q_OBJECT

public:
    explicit ProblemList(Workspace& workspace);

    /// `report` may be null.
    void present(std::shared_ptr<const Report> report,
                 const QList<OtherLevelsCheck::Failure>& otherLevels);
    /// That of the selected row.
    std::optional<Problem> chosen() const;

private:
    struct Row {
        QString text;
        std::optional<Problem> problem;
        /// Set on the row that stands for the hidden consequences of this cause.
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
    /// The cause that shows all its consequences.
    std::optional<Problem> m_unfolded;
    QList<Row> m_rows;
};

} // namespace mapwright
