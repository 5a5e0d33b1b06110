#pragma once

#include "core/model/project.h"

#include <QDialog>

class QListWidget;

namespace mapwright {

/// Asks what blocks in a level that has tiles, and which of its objects are starts, exits and other
/// entities.
class BlockingDialog : public QDialog {
    Q_OBJECT

public:
    /// With `isForFolder`, layers and tiles are stored by name, so that the rules hold for other
    /// maps too. So they are for a map that shares its conventions with others in a world.
    BlockingDialog(QWidget& parent, const Project& project, const Level& level,
                   bool isForFolder = false);

    /// Returns the level's rules with the answers.
    LevelRules rules() const;

private:
    QWidget* makeBlockingPage(const Project& project, const Level& level);
    QWidget* makeEntityPage(const Project& project, const Level& level);
    QWidget* makeWarpPage(const Project& project, const Level& level);
    void listLayers(const Level& level);
    void listTiles(const Project& project, const Level& level);
    void listColours(const Project& project, const Level& level);
    /// Ticks the tiles of the Wang colour in this row, or unticks those that no other ticked colour
    /// has.
    void tickTilesOfColour(int row);
    /// Ticks the colours whose tiles are all ticked.
    void followTiles();

    LevelRules m_rules;
    bool m_isByName;
    QListWidget* m_layers;
    QListWidget* m_tiles;
    QListWidget* m_colours;
    /// For each row of `m_colours`, the rows of `m_tiles` that show the colour.
    QList<QList<int>> m_tilesOfColours;
    /// The ids of the layers in row order, and the tiles in row order with their tilesets' names.
    QList<int> m_layerIds;
    QList<std::pair<TileRef, QString>> m_tileRefs;
};

} // namespace mapwright
