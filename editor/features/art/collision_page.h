#pragma once

#include "core/render/tile_art.h"
#include "editor/features/art/edited_tileset.h"

#include <QWidget>

namespace mapwright {

class Form;
class ShapeEditor;

/// The tileset editor's page for the collision shapes of the picked tiles.
class CollisionPage : public QWidget {
    Q_OBJECT

public:
    explicit CollisionPage(const EditedTileset& edited);

    /// Shows the picked tile, and marks the shapes on the picker's sheet.
    void sync();

private:
    QImage pictureOf(int index);
    /// Gives each picked tile the shapes that `shapesFor` returns for its picture.
    void replaceShapes(const QString& label,
                       const std::function<QList<MapObject>(const QImage&)>& shapesFor);
    void showShape();

    EditedTileset m_edited;
    TileArt m_art;
    ShapeEditor* m_editor;
    Form* m_form;
};

} // namespace mapwright
