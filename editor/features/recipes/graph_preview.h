#pragma once

#include "core/analysis/check.h"
#include "core/generate/room_graph_trial.h"
#include "editor/document/background_job.h"
#include "editor/features/recipes/graph_document.h"
#include <QImage>
#include <QTimer>
#include <QWidget>

namespace mapwright {

/// Shows the level that the graph gives. The selected rooms are outlined, and a click selects one.
class GraphPreview : public QWidget {
    Q_OBJECT

public:
    struct Result {
        RoomGraphTrial trial;
        QImage picture;
        /// The part of the level that the picture shows.
        QRect cells;
        /// Unset for a level of a world, which cannot be judged alone.
        std::optional<Report> report;
    };

    /// `first` is the recipe before any edit.
    GraphPreview(GraphDocument& document, Project project, Recipe first,
                 GeneratorRegistry generators);

    /// Runs the level's recipe soon, off the GUI thread.
    void generate(const Level& level);
    /// Waits for the run that is pending, if any.
    void finish();
    /// Returns the result for the latest graph, or null if that has given no level.
    const RoomGraphTrial* trial() const
    {
        return m_isOutdated || !m_shown.trial.level ? nullptr : &m_shown.trial;
    }
    /// Stops, and dims the last picture.
    void setOutdated();
    QSize sizeHint() const override { return {340, 320}; }

signals:
    void finished(const mapwright::GraphPreview::Result& result);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void start();
    QTransform cellsToWidget() const;

    GraphDocument& m_document;
    Project m_project;
    Recipe m_first;
    GeneratorRegistry m_generators;
    Level m_level;
    /// The last result that has a level.
    Result m_shown;
    /// Its picture at the size of the widget.
    QImage m_scaled;
    bool m_isOutdated = false;
    QTimer m_delay;
    BackgroundJob<Result> m_job;
};

} // namespace mapwright
