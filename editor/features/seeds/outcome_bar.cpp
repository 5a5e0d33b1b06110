#include "editor/features/seeds/outcome_bar.h"

#include "core/search/statistics.h"
#include "editor/features/seeds/seed_look.h"

#include <QPainter>
#include <QPainterPath>

namespace mapwright {

OutcomeBar::OutcomeBar(Gallery& gallery) : m_gallery(gallery)
{
    setAccessibleName(Tr::tr("Outcomes"));
    setFixedHeight(fontMetrics().height() + 22);
    connect(&gallery.seeds(), &SeedModel::progressed, this, [this] {
        QStringList captions;
        for (const SeedVerdict verdict : allVerdicts)
            captions.append(captionOf(verdict));
        setAccessibleDescription(captions.join(u'\n'));
        update();
    });
}

QString OutcomeBar::captionOf(SeedVerdict verdict) const
{
    const VerdictCounts counts = countVerdicts(m_gallery.sample());
    const double fraction =
        double(counts.of(verdict)) / double(std::max<qint64>(counts.total(), 1));
    return Tr::tr("%1: %2 (%3%)")
        .arg(verdictName(verdict, counts.goal), valueText(counts.of(verdict)),
             valueText(std::round(fraction * 1000) / 10));
}

void OutcomeBar::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF words(0, 0, width(), fontMetrics().height());
    double left = 0;
    for (const SeedVerdict verdict : allVerdicts) {
        paintVerdictMark(painter, {left + 7, words.center().y()}, 4.5, verdict);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(words.adjusted(left + 20, 0, 0, 0), Qt::AlignVCenter, captionOf(verdict));
        left += fontMetrics().horizontalAdvance(captionOf(verdict)) + 48;
    }

    QRectF part(0, words.bottom() + 8, width(), 10);
    QPainterPath shape;
    shape.addRoundedRect(part, 5, 5);
    painter.fillPath(shape, palette().mid());
    painter.setClipPath(shape);
    const VerdictCounts counts = countVerdicts(m_gallery.sample());
    for (const SeedVerdict verdict : allVerdicts) {
        if (counts.of(verdict) == 0)
            continue;
        part.setWidth(width() * double(counts.of(verdict)) / double(counts.total()));
        painter.fillRect(part, verdictColour(verdict));
        part.moveLeft(part.right());
    }
}

} // namespace mapwright
