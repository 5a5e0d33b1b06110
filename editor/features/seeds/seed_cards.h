#pragma once

#include "editor/features/seeds/gallery.h"

#include <QAbstractItemView>
#include <QStyledItemDelegate>

namespace mapwright {

/// Shows a view's results as cards, and takes their input: a click or Space adopts a seed, a double
/// click or Enter also leaves the gallery, and the star or S makes it a favourite.
class SeedCards : public QStyledItemDelegate {
    Q_OBJECT

public:
    /// Becomes the delegate of `view`, whose model is `model` or a proxy of it.
    SeedCards(Gallery& gallery, SeedModel& model, QAbstractItemView& view);

    /// Of a card of this width with the current level on it, its margins included.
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
    /// Cards move as results arrive; a click counts for the one that it began on.
    std::optional<SeedResult> m_pressed;
};

} // namespace mapwright
