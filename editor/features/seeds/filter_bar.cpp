#include "editor/features/seeds/filter_bar.h"

#include "core/search/statistics.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/controls.h"
#include "editor/ui/widgets/icons.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QPushButton>

namespace mapwright {

namespace {

constexpr int chipsInRow = 3;

class ThresholdBox : public QDoubleSpinBox {
public:
    ThresholdBox()
    {
        setAccessibleName(Tr::tr("Number"));
        setDecimals(4);
        setRange(0, 1e9);
        setKeyboardTracking(false);
        setFixedWidth(fontMetrics().horizontalAdvance("0.0000") + 32);
    }

    QString textFromValue(double value) const override
    {
        return locale().toString(value, 'g', 12).remove(locale().groupSeparator());
    }
};

} // namespace

/// Edits the query's condition at one position.
class FilterBar::Chip : public QWidget {
public:
    Chip(FilterBar& bar, qsizetype position)
        : m_metric(new MetricBox(bar.m_gallery, Tr::tr("Metric"))), m_relation(new QComboBox),
          m_number(new ThresholdBox)
    {
        setObjectName(QString("filter%1").arg(position + 1));
        m_relation->setAccessibleName(Tr::tr("Comparison"));
        m_relation->addItems({"≥", "≤", ">", "<", "=", "≠"});
        QToolButton* remove = iconButton("close", Tr::tr("Remove the filter"));
        remove->setIconSize({14, 14});
        QHBoxLayout* row = buttonRow({m_metric, m_relation, m_number, remove});
        row->setContentsMargins({});
        row->setStretch(0, 1);
        setLayout(row);

        const auto write = [this, &bar, position] {
            bar.change([&](SeedQuery& query) {
                if (position < query.conditions.size())
                    query.conditions[position] = {m_metric->chosenMetric().value_or(0),
                                                  Condition::Relation(m_relation->currentIndex()),
                                                  m_number->value()};
            });
        };
        connect(m_metric, &QComboBox::activated, this, write);
        connect(m_relation, &QComboBox::activated, this, write);
        connect(m_number, &QDoubleSpinBox::valueChanged, this, write);
        connect(remove, &QToolButton::clicked, this, [&bar, position] {
            bar.change([&](SeedQuery& query) { query.conditions.removeAt(position); });
        });
    }

    void present(const Condition& condition, bool isWhole)
    {
        const QSignalBlocker blocker(m_number);
        m_metric->setMetric(condition.metric);
        m_relation->setCurrentIndex(int(condition.relation));
        m_number->setSingleStep(isWhole ? 1 : 0.01);
        m_number->setValue(condition.number);
    }

private:
    MetricBox* m_metric;
    QComboBox* m_relation;
    QDoubleSpinBox* m_number;
};

FilterBar::FilterBar(Gallery& gallery)
    : m_gallery(gallery), m_sort(new MetricBox(gallery, Tr::tr("Sort by"), Tr::tr("Seed"))),
      m_direction(new QComboBox), m_playable(new QCheckBox(Tr::tr("Playable only"))),
      m_count(plainLabel({}, "note")), m_chipGrid(new QGridLayout)
{
    m_direction->setAccessibleName(Tr::tr("Order"));
    m_direction->addItems({Tr::tr("Highest first"), Tr::tr("Lowest first")});
    m_count->setWordWrap(false);
    auto* favourites = new QCheckBox(Tr::tr("Favourites only"));
    auto* add = new QPushButton(icon("add"), Tr::tr("Add a filter"));
    add->setAutoDefault(false);
    QHBoxLayout* row = buttonRow({new QLabel(Tr::tr("Sort by")), m_sort, m_direction, m_playable,
                                  favourites, add, nullptr, m_count});
    row->setContentsMargins({});
    row->setSpacing(10);
    row->insertSpacing(3, 10);
    m_chipGrid->setHorizontalSpacing(12);
    for (int column = 0; column < chipsInRow; ++column)
        m_chipGrid->setColumnStretch(column, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 16, 4);
    layout->addLayout(row);
    layout->addLayout(m_chipGrid);

    const auto write = [this] {
        change([this](SeedQuery& query) {
            query.sortMetric = m_sort->chosenMetric();
            query.isAscending = m_direction->currentIndex() == 1;
            query.isPlayableOnly = m_playable->isChecked();
        });
    };
    connect(m_sort, &QComboBox::activated, this, write);
    connect(m_direction, &QComboBox::activated, this, write);
    connect(m_playable, &QCheckBox::clicked, this, write);
    connect(favourites, &QCheckBox::clicked, &gallery, &Gallery::showOnlyFavourites);
    connect(add, &QPushButton::clicked, this, &FilterBar::addCondition);
    connect(&gallery, &Gallery::queryChanged, this, &FilterBar::showQuery);
    // Queued, so that the metric boxes are filled first.
    connect(&gallery, &Gallery::restarted, this, &FilterBar::showQuery, Qt::QueuedConnection);
    connect(&gallery, &Gallery::levelChanged, this, &FilterBar::showCount);
    connect(&gallery.seeds(), &SeedModel::progressed, this, &FilterBar::showCount);
    showQuery();
}

void FilterBar::change(const std::function<void(SeedQuery&)>& edit)
{
    SeedQuery query = m_gallery.query();
    edit(query);
    m_gallery.setQuery(query);
}

/// Adds a condition that initially keeps the upper half, so that its effect is visible immediately.
void FilterBar::addCondition()
{
    const qsizetype metric = m_gallery.leadingMetric();
    const double median = Distribution(m_gallery.sample(), metric).median().value_or(0);
    change([&](SeedQuery& query) {
        query.conditions.append({metric, Condition::Relation::AtLeast, median});
    });
}

void FilterBar::showQuery()
{
    const SeedQuery& query = m_gallery.query();
    m_sort->setMetric(query.sortMetric);
    m_direction->setCurrentIndex(int(query.isAscending));
    m_direction->setEnabled(query.sortMetric.has_value());
    const Goal goal = goalOf(m_gallery.context().workspace.project(), m_gallery.level());
    m_playable->setText(goal == Goal::Exit ? Tr::tr("Playable only") : Tr::tr("Connected only"));
    m_playable->setChecked(query.isPlayableOnly);
    while (m_chips.size() > query.conditions.size()) {
        m_chips.last()->hide();
        m_chips.takeLast()->deleteLater();
    }
    for (int position = 0; position < query.conditions.size(); ++position) {
        if (position == m_chips.size()) {
            m_chips.append(new Chip(*this, position));
            m_chipGrid->addWidget(m_chips.last(), position / chipsInRow, position % chipsInRow);
        }
        const Condition& condition = query.conditions[position];
        m_chips[position]->present(condition,
                                   Distribution(m_gallery.sample(), condition.metric).areIntegers);
    }
    showCount();
}

void FilterBar::showCount()
{
    const QList<SeedResult>& results = m_gallery.seeds().results();
    const auto shown =
        std::ranges::count_if(results, std::bind_front(&Gallery::matches, &m_gallery));
    m_count->setText(shown == results.size() ? QString()
                                             : Tr::tr("%n match(es)", nullptr, int(shown)));
}

} // namespace mapwright
