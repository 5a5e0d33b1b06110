#pragma once

#include "editor/features/seeds/gallery.h"

#include <QComboBox>

namespace mapwright {

/// A choice among the gallery's metrics, which keeps up as they change.
class MetricBox : public QComboBox {
public:
    /// A `noneLabel` adds a first choice that is no metric.
    MetricBox(Gallery& gallery, const QString& name, const QString& noneLabel = {});

    std::optional<qsizetype> chosenMetric() const;
    void setMetric(std::optional<qsizetype> metric);

private:
    void fill(const QList<MetricInfo>& metrics, const QString& noneLabel);
};

} // namespace mapwright
