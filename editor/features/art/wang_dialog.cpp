#include "editor/features/art/wang_dialog.h"

#include "core/render/tile_art.h"
#include "core/themes/level_art.h"
#include "editor/features/art/level_preview.h"
#include "editor/features/art/tile_strip.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/discard_guard.h"
#include "editor/ui/widgets/form.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/legend_icons.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>

namespace mapwright {

namespace {

constexpr int sketchSide = 48;

} // namespace

WangDialog::WangDialog(QWidget& parent, Project project, int levelId, const Tileset& tileset)
    : ArtDialog(&parent), m_project(std::move(project)), m_levelId(levelId), m_tileset(tileset),
      m_levelPreview(new LevelPreview), m_verdict(plainLabel({}, "heading")),
      m_misleading(new QListWidget),
      m_gaps(pictureList(Tr::tr("Missing transitions"), {sketchSide, sketchSide},
                         {sketchSide + 14, sketchSide + fontMetrics().height() + 12})),
      m_explanation(plainLabel({}, "note")),
      m_search([this](const auto& outcome) { showGaps(outcome); })
{
    m_tileset.id = m_project.findOrAddTileset(tileset);
    const Level& level = *std::as_const(m_project).level(levelId);
    if (const Theme* theme = m_project.theme(level.theme))
        m_mapping = coloursInUse(*theme, m_tileset);
    if (m_mapping.isEmpty())
        m_mapping = guessColours(m_project.legend, level, m_tileset);

    m_misleading->setAccessibleName(Tr::tr("Misleading art"));
    m_misleading->setWordWrap(true);
    m_misleading->setSpacing(2);
    m_misleading->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_misleading->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_misleading->setFixedHeight(4 * fontMetrics().height());
    m_gaps->setFixedHeight(2 * m_gaps->gridSize().height() + 8);
    m_explanation->setFixedHeight(3 * fontMetrics().lineSpacing());
    m_explanation->setAlignment(Qt::AlignTop);
    for (QListWidget* list : {m_misleading, m_gaps}) {
        connect(list, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
            if (item)
                m_levelPreview->highlightCell(item->data(Qt::UserRole).toPoint());
        });
    }
    connect(m_gaps, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item)
            m_explanation->setText(item->data(Qt::AccessibleTextRole).toString());
    });
    QWidget* outcome =
        stacked({m_levelPreview, m_verdict, m_misleading, m_gaps, m_explanation}, m_levelPreview);
    QDialogButtonBox* buttons = fillDialog(*this, Tr::tr("Art from %1").arg(tileset.name),
                                           inRow({makeRows(), outcome}, outcome));
    buttons->button(QDialogButtonBox::Ok)->setText(Tr::tr("Use this art"));
    m_ok = buttons->button(QDialogButtonBox::Ok);
    connect(buttons->addButton(Tr::tr("Only add the tileset"), QDialogButtonBox::ResetRole),
            &QPushButton::clicked, this, [this] { done(asTileset); });
    resize(QSize(1040, 660).boundedTo(parent.size()));
    for (QWidget* part : QWidgetList{m_misleading, m_gaps, m_explanation})
        part->hide();
    tryMapping();
    askBeforeDiscardingChanges(*this, [this] { return m_mapping; });
}

QList<Choice> WangDialog::colourChoices() const
{
    TileArt art(m_project, m_tileset.tileSize.expandedTo({1, 1}));
    const QStringList names = wangColourNames(m_tileset);
    QList<Choice> choices{{Tr::tr("No colour"), QString("")}};
    for (int set = 0; set < m_tileset.wangSets.size(); ++set) {
        for (int colour = 1; colour <= m_tileset.wangSets[set].colours.size(); ++colour) {
            const QString& name = names[choices.size() - 1];
            choices.append({name, name, wangColourChoice(art, m_tileset, set, colour).icon});
        }
    }
    return choices;
}

QWidget* WangDialog::makeRows()
{
    const QList<Choice> colours = colourChoices();
    const QList<Terrain> used =
        terrainsIn(m_project.legend, *std::as_const(m_project).level(m_levelId));
    const View view = std::as_const(m_project).level(m_levelId)->rules.movement.view;
    auto* form = new Form(0);
    for (int row = 0; const Terrain& terrain : terrainsByUse(m_project.legend, used)) {
        if (row == used.size())
            form->addHeading(Tr::tr("Other terrains"));
        else if (row == 0)
            form->addHeading(Tr::tr("Terrains in this level"));
        ++row;
        form->add(controls::choice({nameInView(terrain, view),
                                    {},
                                    [this, key = terrain.key] { return m_mapping.value(key, ""); },
                                    [this, key = terrain.key](const QVariant& colour, int) {
                                        m_mapping[key] = colour.toString();
                                        if (colour.toString().isEmpty())
                                            m_mapping.remove(key);
                                        tryMapping();
                                    }},
                                   colours));
    }
    auto* keep = new QCheckBox(Tr::tr("Terrains with no colour keep their art"));
    keep->setChecked(m_keepsOtherArt);
    connect(keep, &QCheckBox::toggled, this, [this](bool isOn) {
        m_keepsOtherArt = isOn;
        tryMapping();
    });
    QScrollArea* rows = scrolling(form);
    rows->setMinimumWidth(280);
    return stacked({rows, keep}, rows);
}

void WangDialog::tryMapping()
{
    Project outcome = m_project;
    m_misleading->clear();
    m_gaps->clear();
    m_unsearched.reset();
    try {
        applyWangColours(outcome, m_levelId, m_tileset, m_mapping, m_keepsOtherArt);
        m_unsearched = outcome;
        m_verdict->setText(Tr::tr("Looking for missing transitions…"));
    } catch (const Error& error) {
        outcome = m_project;
        m_verdict->setText(error.message());
    }
    m_ok->setEnabled(m_unsearched.has_value());
    m_levelPreview->setLevel(outcome, m_levelId);
    findGaps();
}

void WangDialog::findGaps()
{
    if (!m_unsearched || m_search.isRunning())
        return;
    m_search.start([project = *m_unsearched, id = m_levelId] {
        const Level& level = *project.level(id);
        Gaps gaps{findMisleadingArt(project, level), missingTransitions(project, level)};
        std::ranges::stable_sort(gaps.transitions, std::greater(), &MissingTransition::count);
        TileArt art(project, level);
        for (const MissingTransition& gap : std::as_const(gaps.transitions))
            gaps.sketches.append(sketchOf(gap, art, sketchSide));
        return gaps;
    });
    m_unsearched.reset();
}

void WangDialog::showGaps(const BackgroundJob<Gaps>::Outcome& outcome)
{
    // The mapping changed during the search.
    if (m_unsearched || !m_ok->isEnabled()) {
        findGaps();
        return;
    }
    for (const MisleadingArt& art : outcome.result.misleading) {
        auto* item = new QListWidgetItem(icon("warning"), art.message(), m_misleading);
        item->setData(Qt::UserRole, art.cells.value(0));
    }
    for (const MissingTransition& gap : outcome.result.transitions) {
        const QPixmap sketch =
            onCheckerboard(outcome.result.sketches[m_gaps->count()], m_gaps->iconSize());
        auto* item =
            new QListWidgetItem(framedWhenChosen(sketch), QString("×%1").arg(gap.count), m_gaps);
        item->setToolTip(plainToolTip(gap.message()));
        item->setData(Qt::AccessibleTextRole, gap.message());
        item->setData(Qt::UserRole, gap.places.value(0));
    }
    m_gaps->setVisible(m_gaps->count() > 0);
    m_explanation->setVisible(m_gaps->count() > 0);
    m_explanation->setText(Tr::tr("The number says how often the level needs the tile."));
    m_misleading->setVisible(m_misleading->count() > 0);
    if (!outcome.failure.isEmpty())
        m_verdict->setText(outcome.failure);
    else if (outcome.result.transitions.isEmpty() && !outcome.result.misleading.isEmpty())
        m_verdict->setText(Tr::tr("The art does not show what blocks. Click a line to see where."));
    else if (outcome.result.transitions.isEmpty())
        m_verdict->setText(Tr::tr("The set has every transition that this level needs."));
    else
        m_verdict->setText(Tr::tr("%n transition(s) are missing. Click one to see it.", nullptr,
                                  int(outcome.result.transitions.size())));
}

} // namespace mapwright
