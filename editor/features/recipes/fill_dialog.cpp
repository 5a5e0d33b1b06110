#include "editor/features/recipes/fill_dialog.h"

#include "core/edit/brush.h"
#include "core/render/tile_art.h"
#include "core/themes/fill_style.h"
#include "editor/ui/dialogs/tile_dialog.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/legend_icons.h"

#include <QAbstractButton>

namespace mapwright {

FillDialog::FillDialog(QWidget& parent, Project project, Level level)
    : QDialog(&parent), m_project(std::move(project)), m_level(std::move(level)),
      m_form(new Form(0))
{
    const TileFill fill = m_level.fill.value_or(TileFill());
    m_style = fill.style;
    QSet<TerrainId> made;
    forEachCell(fill.base.usedBounds(),
                [&](QPoint cell) { made.insert(fill.base.at(cell).top()); });
    const Legend& legend = m_project.legend;
    for (const Terrain& terrain : legend.terrains) {
        if (made.contains(terrain.id) || &terrain == legend.terrainWith(Terrain::Role::Floor) ||
            &terrain == legend.terrainWith(Terrain::Role::Wall))
            m_terrains.append(terrain);
    }
    fillDialog(*this, Tr::tr("Tiles for generated terrain"), m_form);
    setMinimumWidth(380);
    sync();
}

void FillDialog::sync()
{
    m_form->sync({m_style.usesWangSet(), m_style.wang.tileset, m_style.wang.set}, [this] {
        addLayerRow();
        addSetRow();
        m_form->addHeading(Tr::tr("Terrains"));
        for (const Terrain& terrain : std::as_const(m_terrains))
            addTerrainRow(terrain);
    });
}

void FillDialog::addLayerRow()
{
    QList<Choice> layers;
    forEachLayer(std::as_const(m_level.layers), [&](const Layer& layer) {
        if (layer.as<TileLayer>())
            layers.prepend({layer.name, layer.id});
    });
    m_form->add(controls::choice(
        Binding<FillStyle>::on(m_style, [] {}).field(Tr::tr("Layer"), &FillStyle::layer), layers));
}

void FillDialog::addSetRow()
{
    QList<Choice> sets;
    for (const WangInk& ink : wangInksFor(m_project, m_level)) {
        if (ink.colour == 1)
            sets.append({wangSetName(*std::as_const(m_project).tileset(ink.tileset), ink.set),
                         QPoint(ink.tileset, ink.set)});
    }
    sets.append({Tr::tr("Single tiles"), QPoint()});
    const auto get = [this] {
        return m_style.usesWangSet() ? QPoint(m_style.wang.tileset, m_style.wang.set) : QPoint();
    };
    const auto set = [this](const QVariant& value, int) {
        const WangSetUse use{value.toPoint().x(), value.toPoint().y()};
        if (m_level.content<TileLayer>(m_style.layer))
            m_style = guessFillStyle(m_project, m_level, {}, m_style.layer,
                                     use.tileset == 0 ? nullptr : &use);
        sync();
    };
    m_form->add(controls::choice({Tr::tr("Draw with"), {}, get, set}, sets));
}

void FillDialog::addTerrainRow(const Terrain& terrain)
{
    const QString key = terrain.key;
    const QString name = displayName(terrain.name);
    const QString likeOthers =
        terrain.walkable ? Tr::tr("Like the floor") : Tr::tr("Like the wall");
    const bool isBasic =
        terrain.role == Terrain::Role::Floor || terrain.role == Terrain::Role::Wall;
    const Tileset* tileset = std::as_const(m_project).tileset(m_style.wang.tileset);
    if (m_style.usesWangSet() && tileset && m_style.wang.set < tileset->wangSets.size()) {
        TileArt art(m_project, m_level);
        QList<Choice> colours;
        for (int colour = 1; colour <= tileset->wangSets[m_style.wang.set].colours.size(); ++colour)
            colours.append(wangColourChoice(art, *tileset, m_style.wang.set, colour));
        colours.append({Tr::tr("No tile"), 0});
        if (!isBasic)
            colours.prepend({likeOthers, -1});
        const auto set = [this, key](const QVariant& colour, int) {
            m_style.wang.colours[key] = colour.toInt();
            if (colour.toInt() < 0)
                m_style.wang.colours.remove(key);
        };
        m_form->add(controls::choice(
            {name, {}, [this, key] { return m_style.wang.colours.value(key, -1); }, set}, colours));
        return;
    }
    const auto describe = [this, key, likeOthers] {
        if (!m_style.tiles.contains(key))
            return likeOthers;
        return m_style.tiles[key].isNull() ? Tr::tr("No tile")
                                           : Tr::tr("Tile %1").arg(m_style.tiles[key].index());
    };
    Control control = controls::button({name, {}, describe}, [this, key, name] {
        const TileRef now = m_style.tiles.value(key);
        if (const std::optional<TileRef> tile =
                askForTile(*this, name, m_project,
                           now.isNull() ? TileRef(m_level.tiled.tilesets.value(0), 0) : now))
            m_style.tiles[key] = *tile;
        sync();
    });
    control.refresh = [this, key, showText = control.refresh,
                       button = qobject_cast<QAbstractButton*>(control.widget)] {
        showText();
        const TileRef tile = m_style.tiles.value(key);
        button->setIcon(tile.isNull() ? QIcon()
                                      : pixelIcon(TileArt(m_project, m_level).tile(tile)));
    };
    m_form->add(control);
}

} // namespace mapwright
