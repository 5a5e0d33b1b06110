#include "editor/features/seeds/seed_cards.h"

#include "editor/features/seeds/seed_look.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/overlay_painter.h"

#include <QKeyEvent>
#include <QListView>
#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>

namespace mapwright {

namespace {

constexpr int seedCardMargin = 6;
constexpr int seedCardPadding = 9;

} // namespace

SeedCards::SeedCards(Gallery& gallery, SeedModel& model, QAbstractItemView& view)
    : QStyledItemDelegate(&view), m_gallery(gallery), m_model(model), m_view(view)
{
    view.setItemDelegate(this);
    view.setSelectionMode(QAbstractItemView::NoSelection);
    view.setEditTriggers(QAbstractItemView::NoEditTriggers);
    view.setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view.setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    view.verticalScrollBar()->setSingleStep(40);
    view.setTabKeyNavigation(false);
    view.setFrameShape(QFrame::NoFrame);
    view.setMouseTracking(true);
    view.viewport()->setAttribute(Qt::WA_Hover);
    view.viewport()->setAutoFillBackground(false);
    view.installEventFilter(this);
    view.viewport()->installEventFilter(this);

    const auto repaint = [this] { m_view.viewport()->update(); };
    connect(&model, &SeedModel::pictureDrawn, this, repaint);
    connect(&model, &SeedModel::progressed, this, repaint);
    connect(&gallery, &Gallery::levelChanged, this, repaint);
    connect(&gallery, &Gallery::queryChanged, this, repaint);
}

int SeedCards::captionHeight() const
{
    return 2 * m_view.fontMetrics().height() + 2 * seedCardPadding - 2;
}

int SeedCards::heightFor(int width) const
{
    const QSize cells = m_gallery.level().size.expandedTo({1, 1});
    const double shape = std::clamp(double(cells.height()) / cells.width(), 0.45, 1.0);
    return int((width - 2 * seedCardMargin) * shape) + captionHeight() + 2 * seedCardMargin;
}

QSize SeedCards::sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const
{
    const auto* grid = qobject_cast<QListView*>(&m_view);
    return grid ? grid->gridSize() : QSize();
}

QRect SeedCards::starRect(const QRect& item)
{
    return {item.right() - seedCardMargin - 33, item.top() + seedCardMargin + 6, 28, 28};
}

const SeedResult* SeedCards::resultAt(const QModelIndex& index) const
{
    const QVariant place = index.data(SeedModel::placeRole);
    return place.isValid() ? &m_model.results()[place.toInt()] : nullptr;
}

void SeedCards::paint(QPainter* painter, const QStyleOptionViewItem& option,
                      const QModelIndex& index) const
{
    const SeedResult* result = resultAt(index);
    if (!result)
        return;
    const QRect card = option.rect.marginsRemoved(QMargins() + seedCardMargin);
    const QRect frame = card.adjusted(0, 0, 0, -captionHeight());
    QPainterPath shape;
    shape.addRoundedRect(card, 7, 7);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->fillPath(shape, option.palette.base());
    painter->save();
    painter->setClipPath(shape, Qt::IntersectClip);
    paintPicture(*painter, frame, index.data(SeedModel::placeRole).toInt());
    painter->restore();
    paintCaption(*painter,
                 card.adjusted(seedCardPadding, frame.height() + seedCardPadding - 2,
                               -seedCardPadding, -seedCardPadding),
                 *result);

    const bool isLit = option.state.testFlag(QStyle::State_MouseOver) ||
                       option.state.testFlag(QStyle::State_HasFocus);
    if (m_gallery.isInUse(result->candidate))
        painter->strokePath(shape, QPen(option.palette.link(), 3));
    else
        painter->strokePath(shape, QPen(isLit ? option.palette.text() : option.palette.mid(), 1.2));
    const bool isStarred = m_gallery.isFavourite(result->candidate.seed);
    if (isStarred || isLit) {
        const QRect star = starRect(option.rect);
        painter->setPen(Qt::NoPen);
        painter->setBrush(QColor(0x14, 0x12, 0x1c, 210));
        painter->drawEllipse(star);
        icon(isStarred ? "starred" : "star", isStarred ? starColour : Qt::white)
            .paint(painter, star.adjusted(5, 5, -5, -5));
    }
    painter->restore();
}

void SeedCards::paintPicture(QPainter& painter, const QRect& frame, qsizetype place) const
{
    const SeedResult& result = m_model.results()[place];
    if (result.verdict == SeedVerdict::NotGenerated) {
        painter.fillRect(frame, m_view.palette().alternateBase());
        painter.setPen(m_view.palette().color(QPalette::PlaceholderText));
        const QRect text = frame.marginsRemoved(QMargins() + seedCardPadding);
        // Wrapping wastes some of each line.
        const int room = text.width() * (text.height() / painter.fontMetrics().height()) * 2 / 3;
        painter.drawText(text, Qt::AlignCenter | Qt::TextWordWrap,
                         painter.fontMetrics().elidedText(result.reason, Qt::ElideRight, room));
        return;
    }
    painter.fillRect(frame, voidColour);
    if (const SeedPicture* picture = m_model.picture(place))
        paintFitted(painter, frame, picture->image);
}

void SeedCards::paintCaption(QPainter& painter, const QRect& area, const SeedResult& result) const
{
    const QPalette& palette = m_view.palette();
    const int line = painter.fontMetrics().height();
    const auto write = [&](const QRect& rect, const QString& text, QPalette::ColorRole role) {
        painter.setPen(palette.color(role));
        painter.drawText(rect, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, Qt::ElideMiddle, rect.width()));
    };
    const qsizetype metric = m_gallery.leadingMetric();
    write(area.adjusted(0, area.height() - line, 0, 0),
          result.verdict == SeedVerdict::NotGenerated
              ? verdictName(result.verdict, result.goal)
              : Tr::tr("%1: %2").arg(m_gallery.metrics()[metric].label,
                                     valueText(result.values.value(metric))),
          QPalette::PlaceholderText);

    QRect title(area.topLeft(), QSize(area.width() - 22, line));
    verdictIcon(result.verdict)
        .paint(&painter, {title.right() + 6, title.center().y() - 7, 17, 17});
    if (m_gallery.isInUse(result.candidate)) {
        const QString badge = Tr::tr("In use");
        const int width = painter.fontMetrics().horizontalAdvance(badge) + 2;
        title.setRight(title.right() - width);
        write({title.topRight(), QSize(width, line)}, badge, QPalette::Link);
    }
    QFont bold = painter.font();
    bold.setBold(true);
    painter.setFont(bold);
    const QString name = seedTitle(result.candidate.seed);
    write(title,
          painter.fontMetrics().horizontalAdvance(name) < title.width()
              ? name
              : QString::number(result.candidate.seed),
          QPalette::Text);
}

void SeedCards::point(const QModelIndex& index)
{
    emit m_gallery.pointedAt(resultAt(index) ? index.data(SeedModel::placeRole).toInt() : -1);
}

bool SeedCards::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == &m_view) {
        const auto* key = dynamic_cast<QKeyEvent*>(event);
        if (event->type() == QEvent::KeyRelease && key->key() >= Qt::Key_Home &&
            key->key() <= Qt::Key_PageDown)
            point(m_view.currentIndex());
        return event->type() == QEvent::KeyPress && takeKey(*key);
    }
    if (event->type() == QEvent::Leave)
        point({});
    else if (const auto* mouse = dynamic_cast<QMouseEvent*>(event))
        takeMouse(*mouse);
    return false;
}

void SeedCards::takeMouse(const QMouseEvent& event)
{
    const QModelIndex index = m_view.indexAt(event.pos());
    if (event.type() == QEvent::MouseMove)
        point(index);
    if (event.button() != Qt::LeftButton)
        return;
    const SeedResult* result = resultAt(index);
    const std::optional<SeedResult> pressed = std::exchange(m_pressed, std::nullopt);
    const bool isOnStar = starRect(m_view.visualRect(index)).contains(event.pos());
    if (!result)
        return;
    if (event.type() == QEvent::MouseButtonRelease) {
        if (pressed == *result)
            isOnStar ? m_gallery.toggleFavourite(pressed->candidate.seed)
                     : m_gallery.adopt(*pressed);
    } else if (event.type() == QEvent::MouseButtonPress || isOnStar) {
        m_pressed = *result;
    } else if (result->verdict != SeedVerdict::NotGenerated) {
        emit m_gallery.closeRequested();
    }
}

bool SeedCards::takeKey(const QKeyEvent& event)
{
    const SeedResult* result = resultAt(m_view.currentIndex());
    const bool isEnter = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    if (!result || (!isEnter && event.key() != Qt::Key_Space && event.key() != Qt::Key_S))
        return false;
    if (event.key() == Qt::Key_S) {
        m_gallery.toggleFavourite(result->candidate.seed);
        return true;
    }
    m_gallery.adopt(*result);
    if (isEnter && result->verdict != SeedVerdict::NotGenerated)
        emit m_gallery.closeRequested();
    return true;
}

} // namespace mapwright
