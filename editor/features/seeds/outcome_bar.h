#pragma once

#include "editor/features/seeds/gallery.h"

#include <QWidget>

namespace mapwright {

/// Shows how often the recipe succeeds and fails. It is also the key to the charts' colours and
/// marks.
class OutcomeBar : public QWidget {
public:
    explicit OutcomeBar(Gallery& gallery);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString captionOf(SeedVerdict verdict) const;

    Gallery& m_gallery;
};

} // namespace mapwright
