#pragma once

#include "core/model/project.h"
#include "editor/ui/widgets/controls.h"

#include <QDialog>

/// What the dialogs about art share.
namespace mapwright {

/// The legend's terrains, those that the level has first.
QList<Terrain> terrainsByUse(const Legend& legend, const QList<Terrain>& used);

/// A picture fitted into `size` on a chequered ground.
QPixmap onCheckerboard(const QImage& picture, QSize size);

/// For a list of pictures: the chosen one is framed instead of tinted.
QIcon framedWhenChosen(const QPixmap& picture);

/// Widgets below each other, of which one takes the spare room.
QWidget* stacked(const QList<QWidget*>& widgets, QWidget* stretching);
/// The same side by side.
QWidget* inRow(const QList<QWidget*>& widgets, QWidget* stretching);

/// A dialog in whose fields Enter takes the value, and does not press OK.
class ArtDialog : public QDialog {
public:
    using QDialog::QDialog;

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace mapwright
