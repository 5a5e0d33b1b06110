#include "editor/features/seeds/gallery_dialog.h"

#include "core/search/statistics.h"
#include "editor/features/seeds/charts_page.h"
#include "editor/features/seeds/filter_bar.h"
#include "editor/features/seeds/seed_details.h"
#include "editor/features/seeds/seed_grid.h"
#include "editor/features/seeds/sweep_page.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/icons.h"

#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QStackedWidget>
#include <QTabBar>

namespace mapwright {

namespace {

constexpr int maxSeedsInGallery = 10'000;

} // namespace

GalleryDialog::GalleryDialog(Context& context, QWidget* parent)
    : QDialog(parent), m_gallery(context), m_tabs(new QTabBar), m_pages(new QStackedWidget),
      m_filters(new FilterBar(m_gallery)), m_sweep(new SweepPage(m_gallery)),
      m_details(new SeedDetails(m_gallery)), m_progress(new QProgressBar),
      m_status(plainLabel({}, "note")), m_stop(new QPushButton), m_hint(new ElidedLabel),
      m_undo(new QAction(icon("undo"), Tr::tr("Undo"), this))
{
    setWindowTitle(Tr::tr("Seed gallery"));
    setWindowFlag(Qt::WindowMaximizeButtonHint);
    setModal(true);
    resize(parent->size() - QSize(40, 50));
    m_pages->addWidget(new SeedGrid(m_gallery));
    m_pages->addWidget(new ChartsPage(m_gallery));
    m_pages->addWidget(m_sweep);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(10, 8, 10, 10);
    layout->setHorizontalSpacing(0);
    layout->addLayout(makeHeader(), 0, 0, 1, 2);
    layout->addWidget(m_filters, 1, 0);
    layout->addWidget(m_pages, 2, 0);
    layout->addWidget(m_details, 1, 1, 2, 1);
    layout->addLayout(makeFooter(), 3, 0, 1, 2);
    layout->setRowStretch(2, 1);
    // Enter is reserved for the fields and the cards.
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);

    connect(m_tabs, &QTabBar::currentChanged, this, &GalleryDialog::showPage);
    connect(&m_gallery.seeds(), &SeedModel::progressed, this, &GalleryDialog::showProgress);
    connect(&m_sweep->model(), &SeedModel::progressed, this, &GalleryDialog::showProgress);
    connect(&m_gallery, &Gallery::closeRequested, this, &QDialog::accept);
    connect(&context.regenerator, &Regenerator::stateChanged, this, &GalleryDialog::showHint);
    connect(&context.document.history(), &QUndoStack::indexChanged, this, &GalleryDialog::showHint);
    context.workspace.on(Workspace::CurrentLevel, this, [this] {
        if (isVisible())
            reject();
    });
}

GalleryDialog::~GalleryDialog()
{
    // The widgets refer to the gallery, so delete the widgets first. QObject would delete them
    // last.
    hide();
    m_tabs->disconnect(this);
    m_gallery.disconnect();
    while (auto* child = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly))
        delete child;
}

QLayout* GalleryDialog::makeHeader()
{
    m_tabs->setAccessibleName(Tr::tr("Pages"));
    for (const QString& title : {Tr::tr("Seeds"), Tr::tr("Charts"), Tr::tr("Sweep")})
        m_tabs->addTab(title);
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.15);
    m_tabs->setFont(large);
    m_status->setWordWrap(false);
    m_progress->setAccessibleName(Tr::tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(120, 8);
    connect(m_stop, &QPushButton::clicked, this,
            [this] { shownModel().isRunning() ? shownModel().stop() : shownModel().resume(); });
    m_rangeControls = makeRangeControls();
    QHBoxLayout* row = buttonRow({m_tabs, m_rangeControls, nullptr, m_status, m_progress, m_stop});
    row->setContentsMargins(6, 0, 6, 4);
    row->setSpacing(10);
    row->insertSpacing(1, 24);
    return row;
}

QWidget* GalleryDialog::makeRangeControls()
{
    auto* count = new QSpinBox;
    count->setAccessibleName(Tr::tr("Number of seeds"));
    count->setRange(1, maxSeedsInGallery);
    count->setSingleStep(100);
    count->setKeyboardTracking(false);
    count->setValue(int(m_gallery.range().span()) + 1);
    auto* first = new QLineEdit(QString::number(m_gallery.range().first));
    first->setAccessibleName(Tr::tr("First seed"));
    first->setFixedWidth(fontMetrics().horizontalAdvance("00000000000"));
    auto* next = new QPushButton(icon("forward"), Tr::tr("Next seeds"));

    const auto searchFrom = [=, this](quint64 seed) {
        first->setText(QString::number(seed));
        m_gallery.setRange(SeedRange::from(seed, count->value()));
    };
    connect(first, &QLineEdit::editingFinished, this,
            [=, this] { searchFrom(parseSeed(first->text()).value_or(m_gallery.range().first)); });
    connect(count, &QSpinBox::valueChanged, this,
            [=, this] { searchFrom(m_gallery.range().first); });
    connect(next, &QPushButton::clicked, this,
            [=, this] { searchFrom(m_gallery.range().last + 1); });

    auto* controls = new QWidget;
    QHBoxLayout* row = buttonRow({new QLabel(first->accessibleName()), first,
                                  new QLabel(count->accessibleName()), count, next});
    row->setSpacing(8);
    controls->setLayout(row);
    return controls;
}

QLayout* GalleryDialog::makeFooter()
{
    m_hint->setProperty("role", "note");
    addAction(m_undo);
    connect(m_undo, &QAction::triggered, this, [this] {
        Context& context = m_gallery.context();
        context.regenerator.isBusy() ? context.regenerator.cancel()
                                     : context.document.history().undo();
    });
    QToolButton* undo = actionButton(m_undo);
    undo->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* close = new QPushButton(Tr::tr("Back to the level"));
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    QHBoxLayout* row = buttonRow({m_hint, undo, close});
    row->setContentsMargins(6, 4, 6, 0);
    row->setSpacing(10);
    row->setStretch(0, 1);
    return row;
}

SeedModel& GalleryDialog::shownModel()
{
    return m_pages->currentWidget() == m_sweep ? m_sweep->model() : m_gallery.seeds();
}

void GalleryDialog::present(const QList<QKeySequence>& undoKeys)
{
    m_undo->setShortcuts(undoKeys);
    m_gallery.open();
    showPage();
    show();
    m_pages->currentWidget()->setFocus();
}

void GalleryDialog::done(int result)
{
    // Close first, because a field that loses the focus may start a search.
    QDialog::done(result);
    m_sweep->model().stop();
    m_gallery.close();
}

/// Shows the current tab's page. Only that page's search runs, so that it can use all cores.
void GalleryDialog::showPage()
{
    m_pages->setCurrentIndex(m_tabs->currentIndex());
    const bool isSweep = m_pages->currentWidget() == m_sweep;
    m_filters->setVisible(!isSweep);
    m_rangeControls->setVisible(!isSweep);
    (isSweep ? m_gallery.seeds() : m_sweep->model()).stop();
    shownModel().resume();
    m_details->follow(shownModel());
    showProgress();
    showHint();
}

void GalleryDialog::showProgress()
{
    const SeedModel& model = shownModel();
    const QList<SeedResult>& results = model.results();
    const bool isUnfinished =
        results.size() < model.candidates().size() && model.failure().isEmpty();
    m_progress->setRange(0, int(model.candidates().size()));
    m_progress->setValue(int(results.size()));
    m_progress->setVisible(isUnfinished);
    m_stop->setVisible(isUnfinished);
    m_stop->setText(model.isRunning() ? Tr::tr("Stop") : Tr::tr("Continue"));
    const VerdictCounts counts = countVerdicts(
        &model == &m_gallery.seeds() ? m_gallery.sample()
                                     : std::span(results.constData(), results.size()));
    m_status->setText(passedText(counts));
    showHint();
}

void GalleryDialog::showHint()
{
    if (!m_gallery.isOpen())
        return;
    const Regenerator& regenerator = m_gallery.context().regenerator;
    m_undo->setEnabled(regenerator.isBusy() || m_gallery.canUndo());
    const QStringList hints{
        Tr::tr("Click a seed to use it; your paint and locks stay. Double-click to use it and go "
               "back to the level."),
        Tr::tr("Click a mark to use its seed. Click a bar to filter by it."),
        Tr::tr("Each row is one seed. Click a level to use its value and its seed.")};
    if (regenerator.isBusy())
        m_hint->setFullText(Tr::tr("Generating…"));
    else if (!shownModel().failure().isEmpty())
        m_hint->setFullText(shownModel().failure());
    else
        m_hint->setFullText(hints[m_tabs->currentIndex()]);
}

} // namespace mapwright
