#include "editor/features/seeds/charts_page.h"

#include "editor/features/seeds/histogram_chart.h"
#include "editor/features/seeds/metric_box.h"
#include "editor/features/seeds/outcome_bar.h"
#include "editor/features/seeds/scatter_plot.h"
#include "editor/ui/widgets/basics.h"

namespace mapwright {

ChartsPage::ChartsPage(Gallery& gallery)
{
    auto* across = new MetricBox(gallery, Tr::tr("X axis"));
    auto* up = new MetricBox(gallery, Tr::tr("Y axis"));
    auto* scatter = new ScatterPlot(gallery);
    auto* acrossBars = new HistogramChart(gallery, Tr::tr("Horizontal histogram"));
    auto* upBars = new HistogramChart(gallery, Tr::tr("Vertical histogram"));
    across->setMetric(requireMetric(gallery.metrics(), "openness"));

    QHBoxLayout* axes = buttonRow({new QLabel(up->accessibleName()), up,
                                   new QLabel(across->accessibleName()), across, nullptr});
    axes->setContentsMargins({});
    axes->setSpacing(10);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 8, 16, 4);
    grid->setSpacing(12);
    grid->addWidget(new OutcomeBar(gallery), 0, 0, 1, 2);
    grid->addWidget(scatter, 1, 0, 2, 1);
    grid->addWidget(upBars, 1, 1);
    grid->addWidget(acrossBars, 2, 1);
    grid->addLayout(axes, 3, 0, 1, 2);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);
    grid->setRowStretch(1, 1);
    grid->setRowStretch(2, 1);

    const auto plot = [=, this, &gallery] {
        if (!m_isUpChosen) {
            // Plotted against openness, either of these metrics would only give a line.
            const QString key = gallery.metrics()[gallery.leadingMetric()].key;
            const char* other = gallery.level().rules.movement.isSideView() ? "footholds" : "loops";
            up->setMetric(requireMetric(gallery.metrics(),
                                        key == u"walkable" || key == u"openness" ? other : key));
        }
        scatter->setMetrics(*across->chosenMetric(), *up->chosenMetric());
        acrossBars->setMetric(*across->chosenMetric());
        upBars->setMetric(*up->chosenMetric());
    };
    connect(up, &QComboBox::activated, this, [this, plot] {
        m_isUpChosen = true;
        plot();
    });
    connect(across, &QComboBox::activated, this, plot);
    connect(&gallery, &Gallery::restarted, this, plot);
    connect(&gallery, &Gallery::queryChanged, this, plot);
    connect(&gallery.seeds(), &SeedModel::progressed, this, plot);
}

} // namespace mapwright
