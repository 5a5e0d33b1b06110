#pragma once

#include "core/search/statistics.h"
#include "editor/features/seeds/gallery.h"

#include <QWidget>

namespace mapwright {

/// Places a metric's values along one side of a chart. Results without a value get a lane of their
/// own before the first step.
struct ChartAxis {
    static ChartAxis of(const Distribution& distribution, int wantedSteps, double from, double to);

    Steps steps;
    bool hasLane = false;
    /// In pixels. An upright axis goes from the greater to the lesser.
    double from = 0;
    double to = 1;
    /// Each step is one whole number, which stands in its middle.
    bool isDiscrete = false;

    double pixelOf(std::optional<double> value) const;
    double pixelOfEdge(double step) const;
    /// Where the steps begin.
    double start() const;
};

/// What the gallery's charts share: a panel with a title, and labelled axes.
class Chart : public QWidget {
public:
    Chart(Gallery& gallery, const QString& name);

protected:
    Gallery& gallery() const { return m_gallery; }
    /// Where the data goes.
    QRectF plot() const;
    void paintPanel(QPainter& painter, const QString& title, const QString& note) const;
    void paintAxis(QPainter& painter, const ChartAxis& axis, Qt::Orientation orientation,
                   bool hasLines) const;

private:
    Gallery& m_gallery;
};

} // namespace mapwright
