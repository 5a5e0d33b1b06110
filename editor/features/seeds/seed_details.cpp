#include "editor/features/seeds/seed_details.h"

#include "editor/features/seeds/seed_look.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/overlay_painter.h"

#include <QHeaderView>
#include <QPainter>
#include <QTreeWidget>

namespace mapwright {

/// Shows the level with its route and the position of its first error.
class SeedDetails::Preview : public QWidget {
public:
    explicit Preview(SeedDetails& details) : m_details(details)
    {
        setAccessibleName(Tr::tr("Preview"));
        setFixedHeight(230);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(palette().color(QPalette::Mid));
        painter.setBrush(voidColour);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
        const qsizetype place = m_details.shownPlace();
        const SeedPicture* picture = place < 0 ? nullptr : m_details.m_model->picture(place);
        if (place >= 0 && m_details.m_model->results()[place].verdict == SeedVerdict::NotGenerated)
            verdictIcon(SeedVerdict::NotGenerated)
                .paint(&painter, QRect(-24, -24, 48, 48).translated(rect().center()));
        if (!picture)
            return;
        const QRectF area = paintFitted(painter, rect().adjusted(5, 5, -5, -5), picture->image);
        const QTransform toArea(area.width(), 0, 0, area.height(), area.left(), area.top());
        // Each mark has a dark border, so that it is visible on any art.
        for (const double rim : {2.0, 0.0}) {
            const auto use = [&](const QColor& colour, double width) {
                painter.setPen(QPen(rim > 0 ? voidColour : colour, width + rim, Qt::SolidLine,
                                    Qt::RoundCap, Qt::RoundJoin));
            };
            painter.setBrush(Qt::NoBrush);
            use(0x7ff4ff, 1.6);
            for (const QPolygonF& leg : picture->route)
                painter.drawPolyline(toArea.map(leg));
            if (!picture->route.isEmpty()) {
                painter.drawEllipse(toArea.map(picture->route.last().last()), 4.5, 4.5);
                use(0x7ff4ff, 8);
                painter.drawPoint(toArea.map(picture->route.first().first()));
            }
            use(verdictColour(SeedVerdict::Unplayable), 2.5);
            if (picture->errorPosition)
                painter.drawEllipse(toArea.map(*picture->errorPosition), 10, 10);
        }
    }

private:
    SeedDetails& m_details;
};

SeedDetails::SeedDetails(Gallery& gallery)
    : m_gallery(gallery), m_preview(new Preview(*this)), m_title(new ElidedLabel),
      m_star(iconButton("star", Tr::tr("Favourite"))), m_verdictIcon(new QLabel),
      m_verdict(plainLabel({})), m_reason(plainLabel({}, "note")), m_metrics(new QTreeWidget)
{
    setObjectName("details");
    setFixedWidth(std::max(290, fontMetrics().horizontalAdvance(u'0') * 32));
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.3);
    large.setBold(true);
    m_title->setFont(large);
    m_metrics->setAccessibleName(Tr::tr("Metrics"));
    m_metrics->setColumnCount(2);
    m_metrics->setHeaderHidden(true);
    m_metrics->setRootIsDecorated(false);
    m_metrics->setSelectionMode(QAbstractItemView::NoSelection);
    m_metrics->setFrameShape(QFrame::NoFrame);
    m_metrics->viewport()->setAutoFillBackground(false);
    m_metrics->header()->setStretchLastSection(false);
    m_metrics->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_metrics->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    heading->addWidget(m_star);
    auto* verdict = new QHBoxLayout;
    verdict->addWidget(m_verdictIcon);
    verdict->addWidget(m_verdict, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 0);
    layout->addWidget(m_preview);
    layout->addLayout(heading);
    layout->addLayout(verdict);
    layout->addWidget(m_reason);
    layout->addWidget(m_metrics, 1);

    connect(m_star, &QToolButton::clicked, this,
            [this] { m_gallery.toggleFavourite(m_model->results()[shownPlace()].candidate.seed); });
    connect(&gallery, &Gallery::levelChanged, this, &SeedDetails::refresh);
    connect(&gallery, &Gallery::pointedAt, this, [this](qsizetype place) {
        if (std::exchange(m_pointedAt, place) != place)
            refresh();
    });
    follow(gallery.seeds());
}

void SeedDetails::follow(SeedModel& model)
{
    if (m_model)
        m_model->disconnect(this);
    m_model = &model;
    m_pointedAt = -1;
    connect(&model, &SeedModel::progressed, this, &SeedDetails::refresh);
    connect(&model, &SeedModel::pictureDrawn, this, [this] { m_preview->update(); });
    connect(&model, &SeedModel::modelReset, this, [this] { m_pointedAt = -1; });
    refresh();
}

qsizetype SeedDetails::shownPlace() const
{
    if (m_pointedAt >= 0)
        return m_pointedAt;
    const QList<SeedResult>& results = m_model->results();
    const auto found = std::ranges::find_if(
        results, [this](const SeedResult& result) { return m_gallery.isInUse(result.candidate); });
    return found == results.end() ? -1 : found - results.begin();
}

void SeedDetails::refresh()
{
    const qsizetype place = shownPlace();
    m_preview->update();
    for (QWidget* widget : QWidgetList{m_title, m_star, m_verdictIcon, m_verdict})
        widget->setVisible(place >= 0);
    if (place < 0) {
        m_metrics->clear();
        m_reason->setText(Tr::tr("Point at a seed to see its route and its metrics."));
        m_reason->show();
        return;
    }
    const SeedResult& result = m_model->results()[place];
    const bool isStarred = m_gallery.isFavourite(result.candidate.seed);
    m_title->setFullText(seedTitle(result.candidate.seed));
    m_star->setIcon(isStarred ? icon("starred", starColour.darker(112)) : icon("star"));
    m_verdictIcon->setPixmap(verdictIcon(result.verdict).pixmap(18));
    m_verdict->setText(m_gallery.isInUse(result.candidate)
                           ? Tr::tr("%1, and in use").arg(verdictName(result.verdict, result.goal))
                           : verdictName(result.verdict, result.goal));
    m_reason->setText(result.reason);
    m_reason->setVisible(!result.reason.isEmpty());
    showMetrics(result);
}

void SeedDetails::showMetrics(const SeedResult& result)
{
    const QList<MetricInfo>& infos = m_model->space()->metrics();
    int rows = 0;
    for (qsizetype metric = 0; metric < infos.size(); ++metric) {
        const MetricInfo& info = infos[metric];
        const std::optional<double> value = result.values[metric];
        if (result.verdict == SeedVerdict::NotGenerated || info.key == u"width" ||
            info.key == u"height" || (!info.entityType.isEmpty() && value == 0.0))
            continue;
        QTreeWidgetItem* item = m_metrics->topLevelItem(rows++);
        if (!item)
            item = new QTreeWidgetItem(m_metrics);
        item->setText(0, info.label);
        item->setText(1, valueText(value));
        item->setToolTip(0, plainToolTip(info.help));
        item->setSizeHint(0, {0, fontMetrics().height() + 5});
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    while (m_metrics->topLevelItemCount() > rows)
        delete m_metrics->topLevelItem(rows);
}

} // namespace mapwright
