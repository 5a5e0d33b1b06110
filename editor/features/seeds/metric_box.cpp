#include "editor/features/seeds/metric_box.h"

#include "editor/ui/widgets/basics.h"

namespace mapwright {

MetricBox::MetricBox(Gallery& gallery, const QString& name, const QString& noneLabel)
{
    setAccessibleName(name);
    setMaxVisibleItems(16);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(11);
    fill(gallery.metrics(), noneLabel);
    connect(&gallery, &Gallery::restarted, this,
            [this, &gallery, noneLabel] { fill(gallery.metrics(), noneLabel); });
}

void MetricBox::fill(const QList<MetricInfo>& metrics, const QString& noneLabel)
{
    const QString chosen = currentText();
    clear();
    if (!noneLabel.isEmpty())
        addItem(noneLabel, -1);
    for (int metric = 0; metric < metrics.size(); ++metric) {
        const MetricInfo& info = metrics[metric];
        if (info.key == u"width" || info.key == u"height")
            continue; // The same for every seed.
        if (!info.entityType.isEmpty() && metrics[metric - 1].entityType.isEmpty())
            insertSeparator(count());
        addItem(info.label, metric);
        setItemData(count() - 1, plainToolTip(info.help), Qt::ToolTipRole);
    }
    setCurrentIndex(chosen.isEmpty() ? 0 : std::max(findText(chosen), 0));
}

std::optional<qsizetype> MetricBox::chosenMetric() const
{
    const int chosen = currentData().toInt();
    return chosen < 0 ? std::nullopt : std::optional<qsizetype>(chosen);
}

void MetricBox::setMetric(std::optional<qsizetype> metric)
{
    setCurrentIndex(findData(int(metric.value_or(-1))));
}

} // namespace mapwright
