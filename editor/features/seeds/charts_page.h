#pragma once

#include "editor/features/seeds/gallery.h"

#include <QWidget>

namespace mapwright {

/// What the recipe tends to produce: its outcomes, and two metrics alone and against each other.
class ChartsPage : public QWidget {
public:
    explicit ChartsPage(Gallery& gallery);

private:
    /// Until then, the upright axis has the gallery's leading metric.
    bool m_isUpChosen = false;
};

} // namespace mapwright
