#pragma once

#include "editor/features/art/edited_tileset.h"
#include "editor/ui/window/window_parts.h"

#include <QDialog>

class QLabel;
class QTabWidget;

namespace mapwright {

class CollisionPage;
class Form;
class WangPage;

/// Edits the project's own tilesets: the class, properties, animation and collision shapes of
/// tiles, and the Wang sets. Each change immediately becomes an undo step.
class TilesetDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts with the tileset and the tiles that are picked in `like`.
    TilesetDialog(const WindowParts& parts, const TilePicker& like);

protected:
    /// Ignores Enter, which commits the text in a field and must not also close the dialog.
    void keyPressEvent(QKeyEvent* event) override;

private:
    QList<Tileset> ownTilesets() const;
    void addButtons(QWidget* content);
    void sync();
    void showTile();

    WindowParts m_parts;
    TilePicker* m_picker;
    EditedTileset m_edited;
    QTabWidget* m_pages;
    Form* m_tileForm;
    CollisionPage* m_collision;
    WangPage* m_wang;
    QLabel* m_status;
};

} // namespace mapwright
