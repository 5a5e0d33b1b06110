#include "editor/features/seeds/seed_grid.h"

#include <QPainter>
#include <QScrollBar>
#include <QSortFilterProxyModel>

namespace mapwright {

namespace {

class QueriedSeeds : public QSortFilterProxyModel {
public:
    QueriedSeeds(Gallery& gallery, QObject* parent)
        : QSortFilterProxyModel(parent), m_gallery(gallery), m_results(gallery.seeds().results())
    {
        setSourceModel(&gallery.seeds());
        sort(0);
        connect(&gallery, &Gallery::queryChanged, this, &QueriedSeeds::invalidate);
        connect(&gallery, &Gallery::levelChanged, this, [this] { invalidateRowsFilter(); });
    }

protected:
    bool filterAcceptsRow(int row, const QModelIndex&) const override
    {
        return m_gallery.matches(m_results[row]);
    }

    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override
    {
        return m_gallery.query().isBefore(m_results[left.row()], m_results[right.row()]);
    }

private:
    Gallery& m_gallery;
    const QList<SeedResult>& m_results;
};

} // namespace

SeedGrid::SeedGrid(Gallery& gallery) : m_gallery(gallery)
{
    setAccessibleName(Tr::tr("Seeds"));
    setObjectName("seeds");
    setWrapping(true);
    setFlow(LeftToRight);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QListView::setModel(new QueriedSeeds(gallery, this));
    m_cards = new SeedCards(gallery, gallery.seeds(), *this);
    connect(&gallery, &Gallery::levelChanged, this, &SeedGrid::fitCards);
    connect(&gallery, &Gallery::queryChanged, this, &SeedGrid::scrollToTop);
}

void SeedGrid::fitCards()
{
    // Measure a digit, because the average character of a CJK font is twice as wide.
    const int narrowest = fontMetrics().horizontalAdvance(u'0') * 26;
    // The view wraps a row that would touch its edge.
    const int room = viewport()->width() - 1;
    const int width = room / std::max(room / narrowest, 1);
    setGridSize({width, m_cards->heightFor(width)});
}

void SeedGrid::resizeEvent(QResizeEvent* event)
{
    fitCards();
    QListView::resizeEvent(event);
}

void SeedGrid::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    const SeedModel& seeds = m_gallery.seeds();
    QString advice = Tr::tr("No seed passes the filters. Loosen them, or try more seeds.");
    if (!seeds.failure().isEmpty())
        advice = seeds.failure();
    else if (m_gallery.showsOnlyFavourites() &&
             m_gallery.level().generation.favouriteSeeds.isEmpty())
        advice = Tr::tr("There are no favourites yet. Point at a seed and click its star.");
    else if (seeds.isRunning())
        advice = Tr::tr("Searching…");
    else if (seeds.results().isEmpty())
        advice = Tr::tr("The search was stopped. Press Continue.");
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect().adjusted(60, 0, -60, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     advice);
}

} // namespace mapwright
