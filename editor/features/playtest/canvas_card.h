#pragma once

#include <QFrame>
#include <QIcon>

#include <functional>

namespace mapwright {

/// A small card that floats in a corner of the canvas: a legend, a score or a question.
class CanvasCard : public QFrame {
    Q_OBJECT

public:
    struct Row {
        QString text;
        QPixmap swatch;
    };

    struct Button {
        QString text;
        std::function<void()> pressed;
    };

    /// Creates a hidden card. `corner` combines top or bottom with left or right.
    CanvasCard(QWidget& canvas, Qt::Alignment corner, const QString& name);

    /// Shows the card. A card without buttons is transparent to the mouse.
    void present(const QString& heading, const QList<Row>& rows, const QList<Button>& buttons = {});

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    Qt::Alignment m_corner;
    QWidget* m_content = nullptr;
};

/// Returns a square for a legend, filled with each of `brushes` in turn.
QPixmap swatchOf(const QList<QBrush>& brushes);

} // namespace mapwright
