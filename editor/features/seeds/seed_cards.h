#pragma once

#include "editor/features/seeds/gallery.h"

#include <QAbstractItemView>
#include <QStyledItemDelegate>

namespace mapwright {

/// Shows a view's results as cards and handles their input. A click or Space adopts a seed. A
/// double click or Enter also closes the gallery. The star or S makes the seed a favourite.
class SeedCards : public QStyledItemDelegate {
    Q_OBJECT

public:
    /// Becomes the delegate of `view`, whose model is `model` or a proxy of it.
    SeedCards(Gallery& gallery, SeedModel& model, QAbstractItemView& view);

    /// Returns the height, including margins, of a card of this width that shows the current level.
    int heightFor(int width) const;
    static QRect starRect(const QRect& item);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const SeedResult* resultAt(const QModelIndex& index) const;
    int captionHeight() const;
    void paintPicture(QPainter& painter, const QRect& frame, qsizetype place) const;
    void paintCaption(QPainter& painter, const QRect& area, const SeedResult& result) const;
    void point(const QModelIndex& index);
    void takeMouse(const QMouseEvent& event);
    bool takeKey(const QKeyEvent& event);

    Gallery& m_gallery;
    SeedModel& m_model;
    QAbstractItemView& m_view;
    /// The result under the mouse press. Cards move as results arrive, so the click uses this one.
    std::optional<SeedResult> m_pressed;
};

} // namespace mapwright
