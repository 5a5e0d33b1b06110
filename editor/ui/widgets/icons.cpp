#include "editor/ui/widgets/icons.h"

#include <QApplication>
#include <QBuffer>
#include <QFile>
#include <QIconEngine>
#include <QImageReader>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>

namespace mapwright {

namespace {

class TintedIconEngine : public QIconEngine {
public:
    TintedIconEngine(QString name, const QColor& colour) : m_name(std::move(name)), m_colour(colour)
    {
    }

    QIconEngine* clone() const override { return new TintedIconEngine(m_name, m_colour); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override
    {
        const QString colour = colourFor(mode).name();
        const QString key = QString("icon %1 %2 %3").arg(m_name, colour).arg(size.width());
        QPixmap drawn;
        if (QPixmapCache::find(key, &drawn))
            return drawn;
        drawn = QPixmap(size);
        drawn.fill(Qt::transparent);
        if (QFile file(":/icons/" + m_name + ".svg"); file.open(QIODevice::ReadOnly)) {
            QByteArray svg = file.readAll().replace("currentColor", colour.toLatin1());
            QBuffer buffer(&svg);
            QImageReader reader(&buffer, "svg");
            reader.setScaledSize(size);
            QPainter(&drawn).drawImage(0, 0, reader.read());
        } else {
            qWarning() << "There is no icon named" << m_name;
        }
        QPixmapCache::insert(key, drawn);
        return drawn;
    }

private:
    QColor colourFor(QIcon::Mode mode) const
    {
        const QPalette palette = QApplication::palette();
        if (mode == QIcon::Disabled)
            return palette.color(QPalette::Disabled, QPalette::Text);
        if (mode == QIcon::Selected)
            return palette.color(QPalette::HighlightedText);
        return m_colour.isValid() ? m_colour : palette.color(QPalette::Text);
    }

    QString m_name;
    QColor m_colour;
};

} // namespace

QIcon icon(const QString& name, const QColor& colour)
{
    return name.isEmpty() ? QIcon() : QIcon(new TintedIconEngine(name, colour));
}

} // namespace mapwright
