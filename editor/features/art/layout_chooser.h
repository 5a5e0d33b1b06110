#pragma once

#include "core/themes/look_sample.h"

#include <QWidget>

class QCheckBox;
class QListWidget;

namespace mapwright {

class TileStrip;

/// Shows a block of a sheet in every layout, with the settings of the selected layout.
class LayoutChooser : public QWidget {
    Q_OBJECT

public:
    LayoutChooser();

    /// Shows the samples. `chosen` is -1 for no selection. `tiles` are the images of the variants.
    void present(const QList<LayoutSample>& samples, int chosen, const QList<QImage>& tiles);
    /// Returns whether the user is about to select the inner corners of a box.
    bool needsInnerCorners() const;

signals:
    void layoutChosen(int index);
    void weightEntered(int variant, int weight);
    void innerCornersDropped();

private:
    QListWidget* m_layouts;
    TileStrip* m_weights;
    QCheckBox* m_innerCorners;
    QWidget* m_cornersNote;
};

} // namespace mapwright
