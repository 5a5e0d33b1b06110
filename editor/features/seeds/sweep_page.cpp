#include "editor/features/seeds/sweep_page.h"

#include "core/generate/step_names.h"
#include "core/search/statistics.h"
#include "editor/features/seeds/seed_look.h"
#include "editor/ui/widgets/basics.h"

#include <QComboBox>
#include <QHeaderView>
#include <QPushButton>
#include <QSpinBox>
#include <QTableView>

namespace mapwright {

namespace {

constexpr int seedsInSweep = 12;

QString sweptValueText(const Parameter& parameter, const QVariant& value)
{
    if (parameter.type == Parameter::Type::Flag)
        return value.toBool() ? Tr::tr("On") : Tr::tr("Off");
    if (const auto* choice = findBy(parameter.choices, &Parameter::Choice::key, value.toString()))
        return choice->label;
    const QString number = valueText(value.toDouble());
    return parameter.type == Parameter::Type::Share ? Tr::tr("%1%").arg(number) : number;
}

} // namespace

/// A model whose column headers show the parameter value and a summary of its results.
class SweepPage::Model : public SeedModel {
public:
    explicit Model(Gallery& gallery) : m_gallery(gallery)
    {
        connect(this, &SeedModel::progressed, this,
                [this] { emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1); });
    }

    void sweep(const Sweep& sweep)
    {
        m_parameter = sweep.parameter;
        start(m_gallery.snapshot(),
              sweep.candidates(SeedRange::from(m_gallery.level().recipe.seed, seedsInSweep)),
              int(sweep.values().size()));
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole ||
            section >= candidates().size())
            return {};
        QList<SeedResult> column;
        for (qsizetype place = section; place < results().size(); place += columnCount())
            column.append(results()[place]);
        const std::span<const SeedResult> all(column.constData(), column.size());
        return QStringList{sweptValueText(m_parameter, candidates()[section].value),
                           passedText(countVerdicts(all))}
            .join(u'\n');
    }

private:
    Gallery& m_gallery;
    Parameter m_parameter;
};

SweepPage::SweepPage(Gallery& gallery)
    : m_gallery(gallery), m_model(new Model(gallery)), m_parameter(new QComboBox),
      m_range(new QWidget), m_from(new QDoubleSpinBox), m_to(new QDoubleSpinBox),
      m_count(new QSpinBox), m_table(new QTableView)
{
    m_parameter->setAccessibleName(Tr::tr("Parameter"));
    m_parameter->setPlaceholderText(Tr::tr("The recipe has no parameter to sweep"));
    m_parameter->setMaxVisibleItems(20);
    m_from->setAccessibleName(Tr::tr("From"));
    m_to->setAccessibleName(Tr::tr("To"));
    m_count->setAccessibleName(Tr::tr("Columns"));
    m_count->setRange(2, 9);
    m_count->setValue(Sweep().count);
    auto* whole = new QPushButton(Tr::tr("Whole range"));
    whole->setAutoDefault(false);
    auto* range = new QHBoxLayout(m_range);
    range->setContentsMargins({});
    range->setSpacing(10);
    for (QAbstractSpinBox* box : QList<QAbstractSpinBox*>{m_from, m_to, m_count}) {
        box->setKeyboardTracking(false);
        range->addWidget(new QLabel(box->accessibleName()));
        range->addWidget(box);
    }
    range->insertWidget(4, whole);
    QHBoxLayout* row =
        buttonRow({new QLabel(m_parameter->accessibleName()), m_parameter, m_range, nullptr});
    row->setContentsMargins(6, 4, 16, 4);
    row->setSpacing(10);

    m_table->setAccessibleName(Tr::tr("Sweep"));
    m_table->setModel(m_model);
    m_table->setShowGrid(false);
    m_table->verticalHeader()->hide();
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setSectionsClickable(false);
    m_table->setStyleSheet(
        "QHeaderView, QHeaderView::section { background: palette(window); "
        "border: none; font-weight: 600; } QHeaderView::section { padding: 5px; }");
    m_cards = new SeedCards(gallery, *m_model, *m_table);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(row);
    layout->addWidget(m_table);
    m_model->setParent(this);

    connect(m_parameter, &QComboBox::activated, this, [this](int index) {
        showRange(m_sweeps[index]);
        start();
    });
    connect(whole, &QPushButton::clicked, this, [this] {
        Sweep sweep = m_sweeps[m_parameter->currentIndex()];
        sweep.from = sweep.parameter.minimum;
        sweep.to = sweep.parameter.maximum;
        showRange(sweep);
        start();
    });
    connect(m_from, &QDoubleSpinBox::valueChanged, this, &SweepPage::start);
    connect(m_to, &QDoubleSpinBox::valueChanged, this, &SweepPage::start);
    connect(m_count, &QSpinBox::valueChanged, this, &SweepPage::start);
    connect(m_table->horizontalHeader(), &QHeaderView::sectionResized, this, &SweepPage::fitRows);
    connect(&gallery, &Gallery::restarted, this, &SweepPage::listParameters);
    connect(&gallery, &Gallery::levelChanged, this, &SweepPage::followLevel);
}

SeedModel& SweepPage::model() const
{
    return *m_model;
}

void SweepPage::showEvent(QShowEvent*)
{
    if (m_isOutdated)
        start();
}

void SweepPage::listParameters()
{
    const QString chosen = m_parameter->currentText();
    m_sweeps = possibleSweeps(m_gallery.level().recipe, m_gallery.context().generators);
    m_parameter->clear();
    const Recipe& recipe = m_gallery.level().recipe;
    const QStringList names =
        stepNames(recipe, m_gallery.context().generators, m_gallery.context().workspace.legend());
    for (const Sweep& sweep : std::as_const(m_sweeps)) {
        const qsizetype step =
            findBy(recipe.steps, &Step::id, sweep.step) - recipe.steps.constData();
        m_parameter->addItem(Tr::tr("%1 › %2").arg(names[step], sweep.parameter.label));
    }
    m_parameter->setCurrentIndex(std::max(m_parameter->findText(chosen), 0));
    m_table->setVisible(!m_sweeps.isEmpty());
    m_range->hide();
    if (!m_sweeps.isEmpty())
        showRange(m_sweeps[m_parameter->currentIndex()]);
    m_isOutdated = true;
}

void SweepPage::showRange(const Sweep& sweep)
{
    m_range->setVisible(sweep.isNumeric());
    const bool isPercentage = sweep.parameter.type == Parameter::Type::Share;
    for (const auto& [box, value] : {std::pair(m_from, sweep.from), {m_to, sweep.to}}) {
        const QSignalBlocker blocker(box);
        box->setDecimals(isPercentage ? 1 : 0);
        box->setSuffix(isPercentage ? "%" : "");
        box->setRange(sweep.parameter.minimum, sweep.parameter.maximum);
        box->setValue(value);
    }
}

std::optional<Sweep> SweepPage::askedSweep() const
{
    if (m_sweeps.isEmpty())
        return std::nullopt;
    Sweep sweep = m_sweeps[m_parameter->currentIndex()];
    sweep.from = m_from->value();
    sweep.to = m_to->value();
    sweep.count = m_count->value();
    return sweep;
}

void SweepPage::start()
{
    m_isOutdated = false;
    if (const std::optional<Sweep> sweep = askedSweep())
        m_model->sweep(*sweep);
    else
        m_model->start(m_gallery.snapshot(), {});
    fitRows();
}

/// Handles a level change. Adopting one of the sweep's own cards does not restart the sweep.
void SweepPage::followLevel()
{
    if (m_isOutdated || m_model->candidates().isEmpty())
        return;
    const Level& swept = m_model->space()->level();
    const Level& level = m_gallery.level();
    const Candidate any = m_model->candidates().first();
    m_isOutdated = any.appliedTo(swept.recipe) != any.appliedTo(level.recipe) ||
                   swept.size != level.size ||
                   (!isVisible() && swept.recipe.seed != level.recipe.seed);
    if (m_isOutdated && isVisible())
        start();
}

void SweepPage::fitRows()
{
    m_table->verticalHeader()->setDefaultSectionSize(m_cards->heightFor(m_table->columnWidth(0)));
}

} // namespace mapwright
