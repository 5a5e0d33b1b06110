#pragma once

#include "editor/features/welcome/samples.h"

#include <QAbstractButton>

namespace mapwright {

/// A button with a sample's picture, and its name and description beside it.
class SampleCard : public QAbstractButton {
public:
    explicit SampleCard(const Sample& sample);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QPixmap m_picture;
};

} // namespace mapwright
