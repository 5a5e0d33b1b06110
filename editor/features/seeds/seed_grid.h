#pragma once

#include "editor/features/seeds/seed_cards.h"

#include <QListView>

namespace mapwright {

/// The seeds that pass the gallery's filters, in its order, as cards that fill the width.
class SeedGrid : public QListView {
    Q_OBJECT

public:
    explicit SeedGrid(Gallery& gallery);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void fitCards();

    Gallery& m_gallery;
    SeedCards* m_cards = nullptr;
};

} // namespace mapwright
