#pragma once

#include "core/analysis/crossings.h"
#include "editor/document/background_job.h"
#include <QHash>
#include <QObject>
#include <map>
#include <tuple>

namespace mapwright {

/// Finds out, off the GUI thread, where the borders between levels can be crossed. A level is
/// looked at again only when it or the project's definitions have changed.
class EdgeSurvey : public QObject {
    Q_OBJECT

public:
    EdgeSurvey();

    void request(const Project& project);
    /// Returns the runs of cells, or nothing until both levels have been surveyed.
    std::optional<QList<QRect>> crossingsAt(const Project& project, const Border& border) const;

signals:
    void changed();

private:
    struct Surveyed {
        Level level;
        OpenEdges edges;
    };
    struct Result {
        Definitions definitions{Legend()};
        QHash<int, Surveyed> levels;
    };

    Result m_result;
    /// By the levels, the sides and the offset of a border.
    mutable std::map<std::tuple<int, int, int, int, int>, QList<QRect>> m_crossings;
    BackgroundJob<Result> m_job;
};

} // namespace mapwright
