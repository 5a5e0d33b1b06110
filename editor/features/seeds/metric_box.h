#pragma once

#include "editor/features/seeds/gallery.h"

#include <QComboBox>

namespace mapwright {

/// A combo box of the gallery's metrics, updated when they change.
class MetricBox : public QComboBox {
public:
    /// A non-empty `noneLabel` adds a first item that means "no metric".
    MetricBox(Gallery& gallery, const QString& name, const QString& noneLabel = {});

    std::optional<qsizetype> chosenMetric() const;
    void setMetric(std::optional<qsizetype> metric);

private:
    void fill(const QList<MetricInfo>& metrics, const QString& noneLabel);
};

} // namespace mapwright
