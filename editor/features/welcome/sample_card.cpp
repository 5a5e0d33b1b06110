#include "editor/features/welcome/sample_card.h"

#include <QPainter>
#include <QPainterPath>

namespace mapwright {

namespace {

constexpr QSize samplePictureSize(116, 84);
constexpr int sampleTextWidth = 124;
constexpr int samplePadding = 9;

} // namespace

SampleCard::SampleCard(const Sample& sample) : m_picture(sample.picturePath())
{
    setAccessibleName(sample.name);
    setAccessibleDescription(sample.description);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Minimum);
}

QSize SampleCard::sizeHint() const
{
    const QRect text =
        fontMetrics().boundingRect(0, 0, sampleTextWidth, 0, Qt::TextWordWrap,
                                   accessibleName() + u'\n' + accessibleDescription());
    return {samplePictureSize.width() + sampleTextWidth + 2 * samplePadding,
            std::max(samplePictureSize.height(), text.height() + 2 * samplePadding)};
}

void SampleCard::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QPainterPath shape;
    shape.addRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 8, 8);
    painter.fillPath(shape, palette().base());

    const QRect frame(0, 0, samplePictureSize.width(), height());
    QRect source({}, frame.size().scaled(m_picture.size(), Qt::KeepAspectRatio));
    source.moveCenter(m_picture.rect().center());
    painter.setClipPath(shape);
    painter.drawPixmap(frame, m_picture, source);
    painter.setClipping(false);
    painter.strokePath(shape, underMouse() || hasFocus() ? QPen(palette().link(), 2.5)
                                                         : QPen(palette().mid(), 1));

    QRect text = rect().adjusted(frame.width() + samplePadding, samplePadding, -samplePadding, 0);
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    QRect title;
    painter.drawText(text, Qt::TextWordWrap, accessibleName(), &title);
    text.setTop(title.bottom() + samplePadding / 2);
    painter.setFont(font());
    painter.setPen(palette().placeholderText().color());
    painter.drawText(text, Qt::TextWordWrap, accessibleDescription());
}

} // namespace mapwright
