#pragma once

#include "editor/features/seeds/gallery.h"

#include <QWidget>

namespace mapwright {

/// Charts of what the recipe produces: its outcomes, and two metrics separately and against each
/// other.
class ChartsPage : public QWidget {
public:
    explicit ChartsPage(Gallery& gallery);

private:
    /// Until the user selects a metric, the vertical axis shows the gallery's leading metric.
    bool m_isUpChosen = false;
};

} // namespace mapwright
