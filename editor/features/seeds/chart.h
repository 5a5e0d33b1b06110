#pragma once

#include "core/search/statistics.h"
#include "editor/features/seeds/gallery.h"

#include <QWidget>

namespace mapwright {

/// Maps a metric's values to one side of a chart. Results without a value get a separate lane
/// before the first step.
struct ChartAxis {
    static ChartAxis of(const Distribution& distribution, int wantedSteps, double from, double to);

    Steps steps;
    bool hasLane = false;
    /// The ends of the axis, in pixels. On a vertical axis, `from` is greater than `to`.
    double from = 0;
    double to = 1;
    /// If true, each step is one integer, placed at the centre of the step.
    bool isDiscrete = false;

    double pixelOf(std::optional<double> value) const;
    double pixelOfEdge(double step) const;
    /// Returns the pixel at which the steps begin.
    double start() const;
};

/// The base class of the gallery's charts: a panel with a title and labelled axes.
class Chart : public QWidget {
public:
    Chart(Gallery& gallery, const QString& name);

protected:
    Gallery& gallery() const { return m_gallery; }
    /// Returns the area in which the data is drawn.
    QRectF plot() const;
    void paintPanel(QPainter& painter, const QString& title, const QString& note) const;
    void paintAxis(QPainter& painter, const ChartAxis& axis, Qt::Orientation orientation,
                   bool hasLines) const;

private:
    Gallery& m_gallery;
};

} // namespace mapwright
