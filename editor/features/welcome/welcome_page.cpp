#include "editor/features/welcome/welcome_page.h"

#include "core/formats/project/preset_files.h"
#include "editor/features/welcome/sample_card.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/generator_cards.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/window/preferences.h"

#include <QDir>
#include <QFileInfo>

namespace mapwright {

WelcomePage::WelcomePage(const Context& context, const Commands& commands)
    : m_context(context), m_cardHolder(new QWidget), m_recent(new QWidget)
{
    auto* logo = new QLabel;
    logo->setPixmap(icon("mapwright").pixmap(QSize(56, 56), devicePixelRatio()));
    QLabel* title = plainLabel("Mapwright");
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 2.3);
    large.setBold(true);
    title->setFont(large);
    auto* heading = new QGridLayout;
    heading->setHorizontalSpacing(16);
    heading->setVerticalSpacing(0);
    heading->setColumnStretch(1, 1);
    heading->addWidget(logo, 0, 0, 2, 1);
    heading->addWidget(title, 0, 1);
    heading->addWidget(
        plainLabel(Tr::tr("Generate a level, paint over it, and reroll without losing a stroke."),
                   "note"),
        1, 1);

    (new QVBoxLayout(m_cardHolder))->setContentsMargins({});
    updateCards();
    QToolButton* open = actionButton(commands["file.open"]);
    open->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QToolButton* tutorial = actionButton(commands["help.tutorial"]);
    tutorial->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QLabel* dropNote = plainLabel(
        Tr::tr("or drop a project, a Tiled map, an LDtk project or a preset on this window"),
        "note");
    dropNote->setAlignment(Qt::AlignRight | Qt::AlignTop);
    dropNote->setWordWrap(false);
    open->setProperty("role", "framed");
    heading->addLayout(buttonRow({nullptr, tutorial, open}), 0, 2);
    heading->addWidget(dropNote, 1, 2);

    auto* recent = new QHBoxLayout(m_recent);
    recent->setContentsMargins({});
    recent->addWidget(plainLabel(Tr::tr("Recent"), "heading"));
    recent->addStretch();

    auto* samples = new QHBoxLayout;
    samples->setSpacing(12);
    for (const Sample& sample : builtInSamples()) {
        auto* card = new SampleCard(sample);
        connect(card, &SampleCard::clicked, this, [this, sample] { emit sampleChosen(sample); });
        samples->addWidget(card);
    }

    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addStretch(2);
    column->addLayout(heading);
    column->addWidget(m_recent);
    column->addSpacing(4);
    column->addWidget(plainLabel(Tr::tr("Try a sample"), "heading"));
    column->addLayout(samples);
    column->addSpacing(4);
    column->addWidget(plainLabel(Tr::tr("Start a new level"), "heading"));
    column->addWidget(m_cardHolder);
    column->addStretch(3);
    auto* page = new QWidget;
    auto* centring = new QHBoxLayout(page);
    centring->addStretch(1);
    centring->addLayout(column);
    centring->addStretch(1);

    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setAccessibleName(Tr::tr("Start a new level"));
}

void WelcomePage::updateCards()
{
    const QList<Preset> presets = installedPresets();
    if (std::exchange(m_presets, presets) == presets)
        return;
    delete m_cardHolder->findChild<GeneratorCards*>();
    auto* cards =
        new GeneratorCards(m_context.document.project(), m_context.generators, {208, 104}, false);
    connect(cards, &GeneratorCards::chosen, this, &WelcomePage::levelChosen);
    connect(cards, &GeneratorCards::worldChosen, this,
            [this](const Preset&, quint64, const Project& project) { emit worldChosen(project); });
    m_cardHolder->layout()->addWidget(cards);
}

void WelcomePage::showEvent(QShowEvent* event)
{
    updateCards();
    constexpr int maxShown = 5;
    qDeleteAll(m_recent->findChildren<QToolButton*>());
    const QStringList paths = preferences::recentFiles.get().mid(0, maxShown);
    m_recent->setVisible(!paths.isEmpty());
    auto* row = qobject_cast<QBoxLayout*>(m_recent->layout());
    for (const QString& path : paths) {
        QToolButton* button = iconButton("recent", QFileInfo(path).fileName());
        button->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setMaximumWidth(196);
        connect(button, &QToolButton::clicked, this, [this, path] { emit fileChosen(path); });
        row->insertWidget(row->count() - 1, button);
    }
    QScrollArea::showEvent(event);
}

} // namespace mapwright
