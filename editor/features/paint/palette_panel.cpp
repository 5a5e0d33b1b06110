#include "editor/features/paint/palette_panel.h"

#include "core/base/tr.h"
#include "core/model/side_view.h"
#include "core/render/tile_art.h"
#include "core/themes/palette.h"
#include "core/themes/wang_theme.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/legend_icons.h"
#include "editor/ui/window/preferences.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

namespace mapwright {

namespace {

/// A button for one ink. Its checked state is set from the workspace, not by a click.
class InkButton : public QToolButton {
public:
    InkButton(const Workspace& workspace, const Choice& choice,
              const std::function<bool()>& isChosen, std::function<void()> choose)
        : m_choose(std::move(choose))
    {
        setIcon(choice.icon);
        setText(u' ' + withoutMnemonic(choice.text));
        setToolTip(plainToolTip(choice.text));
        setAccessibleName(choice.text);
        setCheckable(true);
        setFixedHeight(fontMetrics().height() + 10);
        setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        workspace.on(Workspace::InkChoice | Workspace::Content, this,
                     [this, isChosen] { setChecked(isChosen()); });
        setChecked(isChosen());
    }

protected:
    void nextCheckState() override { m_choose(); }

private:
    std::function<void()> m_choose;
};

/// Buttons in two columns. One whose name does not fit a column gets a whole row.
class InkGrid : public QWidget {
public:
    explicit InkGrid(QList<QWidget*> buttons)
        : m_buttons(std::move(buttons)), m_grid(new QGridLayout(this))
    {
        m_grid->setContentsMargins({});
        m_grid->setSpacing(0);
        m_grid->setColumnStretch(0, 1);
        m_grid->setColumnStretch(1, 1);
        arrange(std::numeric_limits<int>::max());
    }

protected:
    void resizeEvent(QResizeEvent*) override { arrange(width() / 2); }

private:
    void arrange(int columnWidth)
    {
        QList<bool> areWide;
        for (const QWidget* button : std::as_const(m_buttons))
            areWide << (button->sizeHint().width() - spareWidth > columnWidth);
        if (std::exchange(m_areWide, areWide) == areWide)
            return;
        int place = 0;
        for (qsizetype index = 0; index < m_buttons.size(); ++index) {
            const int span = areWide[index] ? 2 : 1;
            place += place % span;
            m_grid->removeWidget(m_buttons[index]);
            m_grid->addWidget(m_buttons[index], place / 2, place % 2, 1, span);
            place += span;
        }
    }

    /// What a tool button's size hint adds beyond the room that its text needs.
    static constexpr int spareWidth = 8;
    QList<QWidget*> m_buttons;
    QList<bool> m_areWide;
    QGridLayout* m_grid;
};

} // namespace

PalettePanel::PalettePanel(Workspace& workspace, const Commands& commands)
    : m_workspace(workspace), m_edit(commands["edit.legend"]), m_form(new Form(6))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    QScrollArea* area = scrolling(m_form);
    layout->addWidget(area);
    const auto showChosen = [this, area] {
        for (QToolButton* button : m_form->findChildren<QToolButton*>()) {
            if (button->isChecked())
                area->ensureWidgetVisible(button, 0, 0);
        }
    };
    // Queued, because the buttons must first be checked and laid out.
    workspace.on(Workspace::InkChoice, this,
                 [this, showChosen] { QTimer::singleShot(0, this, showChosen); });
    connect(area->verticalScrollBar(), &QScrollBar::rangeChanged, this, showChosen,
            Qt::QueuedConnection);
    workspace.on(Workspace::Content | Workspace::CurrentLevel | Workspace::InkChoice, this,
                 [this] { sync(); });
    // The inks are still those of the old project, so the buttons wait for the change of content.
    connect(&workspace.document(), &Document::replaced, this, [this] { m_searched = {}; });
    connect(&workspace.document(), &Document::imageChanged, this, [this] {
        ++m_imageChanges;
        sync();
    });
}

bool PalettePanel::showsAll() const
{
    // A prefab may be for any level.
    return !m_workspace.target().isLevel() || preferences::showsWholePalette.get();
}

/// Adds what the level has to the short palette. A large level is searched in the background.
void PalettePanel::searchLevel()
{
    constexpr qint64 maxCellsSearchedAtOnce = qint64{512} * 512;
    const Level& level = m_workspace.level();
    const Legend& legend = m_workspace.legend();
    m_search.cancel();
    if (qint64{level.size.width()} * level.size.height() <= maxCellsSearchedAtOnce) {
        m_everyday += everydayKeys(legend, level);
        return;
    }
    m_everyday += everydayKeys(legend, Level{.size = {0, 0}, .rules = level.rules});
    m_search.start([legend, level] { return everydayKeys(legend, level); });
}

/// Returns the keys of the terrains and entity types that get a button.
QStringList PalettePanel::listedKeys()
{
    const Level& level = m_workspace.level();
    const Legend& legend = m_workspace.legend();
    const View view = level.rules.movement.view;
    const auto* terrain = level.content<TerrainLayer>(level.baseLayers.terrain);
    if (std::get<int>(m_searched) != level.id || std::get<View>(m_searched) != view)
        m_everyday.clear();
    // A stroke paints only the chosen ink, so it need not start a new search.
    if (const std::tuple now(level.id, view, terrain ? terrain->base : Grid<Cell>(), legend);
        std::exchange(m_searched, now) != now)
        searchLevel();
    const Inks& inks = m_workspace.inks();
    if (const Terrain* chosen = legend.terrain(inks.terrain());
        chosen && inks.current() == Ink::Terrain)
        m_everyday << chosen->key;
    if (inks.current() == Ink::Entity)
        m_everyday << inks.entityType();

    const bool isWhole = showsAll();
    QStringList keys;
    for (const Terrain& each : legend.terrains) {
        if (m_everyday.contains(each.key) ||
            (isWhole && (suitsView(each, view) || !m_workspace.target().isLevel())))
            keys << each.key;
    }
    for (const EntityType& type : legend.entityTypes) {
        if (isWhole || m_everyday.contains(type.key))
            keys << type.key;
    }
    return keys;
}

void PalettePanel::addMoreButton()
{
    const bool isWhole = showsAll();
    QToolButton* more =
        iconButton(isWhole ? "collapse" : "forward", Tr::tr("All terrains and entities"));
    more->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    more->setIconSize({12, 12});
    connect(more, &QToolButton::clicked, this, [this, isWhole] {
        preferences::showsWholePalette.set(!isWhole);
        sync();
    });
    m_form->addWide(more);
}

void PalettePanel::sync()
{
    const Project& project = m_workspace.project();
    const Level& level = m_workspace.level();
    if (std::exchange(m_tilesets, project.tilesets) != project.tilesets)
        ++m_imageChanges;
    m_listed = listedKeys();
    m_form->sync(legendStructure(project, level)
                     << m_imageChanges << level.hasOnlyTiles() << level.id
                     << m_workspace.inks().wangInks().size() << QVariant(m_listed) << showsAll(),
                 [&] {
                     if (!level.hasOnlyTiles())
                         addTerrains();
                     addWangColours();
                     if (level.hasOnlyTiles() && m_workspace.inks().wangInks().isEmpty())
                         m_form->addNote(
                             Tr::tr("This map's tilesets have no Wang sets. Paint one with Art "
                                    "> Edit tileset, or add a terrain layer."));
                     addEntities();
                     if (m_workspace.target().isLevel())
                         addMoreButton();
                 });
}

void PalettePanel::addTerrains()
{
    Inks& inks = m_workspace.inks();
    m_form->addHeading(Tr::tr("Terrains"), actionButton(m_edit));
    QList<QWidget*> buttons;

    for (const Choice& choice : terrainChoices(m_workspace.project(), m_workspace.level())) {
        if (!m_listed.contains(choice.value.toString()))
            continue;
        const auto idOf = [this, key = choice.value.toString()] {
            const Terrain* terrain = m_workspace.legend().terrain(key);
            return terrain ? terrain->id : TerrainId{0};
        };
        buttons << new InkButton(
            m_workspace, choice,
            [&inks, idOf] {
                return inks.current() == Ink::Terrain && !inks.wang() && inks.terrain() == idOf();
            },
            [&inks, idOf] { inks.chooseTerrain(idOf()); });
    }
    addButtons(buttons);
}

void PalettePanel::addWangColours()
{
    Inks& inks = m_workspace.inks();
    const Project& project = m_workspace.project();
    TileArt art(project, m_workspace.level());
    QList<QWidget*> buttons;
    for (const WangInk& ink : inks.wangInks()) {
        const Tileset& tileset = *project.tileset(ink.tileset);
        if (ink.colour == 1) {
            addButtons(std::exchange(buttons, {}));
            m_form->addHeading(wangSetName(tileset, ink.set));
        }
        const Choice choice = ink.colour == 0 ? Choice{Tr::tr("Erase"), 0, icon("eraser")}
                                              : wangColourChoice(art, tileset, ink.set, ink.colour);
        buttons << new InkButton(
            m_workspace, choice,
            [&inks, ink] { return inks.current() == Ink::Terrain && inks.wang() == ink; },
            [&inks, ink] { inks.chooseWang(ink); });
    }
    addButtons(buttons);
}

void PalettePanel::addEntities()
{
    Inks& inks = m_workspace.inks();
    m_form->addHeading(Tr::tr("Entities"),
                       m_workspace.level().hasOnlyTiles() ? actionButton(m_edit) : nullptr);
    QList<QWidget*> buttons;
    QList<QWidget*> props;
    for (const Choice& choice : entityChoices(m_workspace.project(), m_workspace.level())) {
        const QString key = choice.value.toString();
        if (!m_listed.contains(key))
            continue;
        (m_workspace.legend().entityType(key)->isProp ? props : buttons) << new InkButton(
            m_workspace, choice,
            [&inks, key] { return inks.current() == Ink::Entity && inks.entityType() == key; },
            [&inks, key] { inks.chooseEntityType(key); });
    }
    addButtons(buttons);
    if (!props.isEmpty())
        m_form->addHeading(Tr::tr("Props"));
    addButtons(props);
}

void PalettePanel::addButtons(const QList<QWidget*>& buttons)
{
    if (!buttons.isEmpty())
        m_form->addWide(new InkGrid(buttons));
}

} // namespace mapwright
