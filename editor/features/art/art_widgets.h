#pragma once

#include "core/model/project.h"
#include "editor/ui/widgets/controls.h"

#include <QDialog>

/// Helpers shared by the art dialogs.
namespace mapwright {

/// Returns the legend's terrains, starting with those that the level uses.
QList<Terrain> terrainsByUse(const Legend& legend, const QList<Terrain>& used);

/// Returns the picture fitted into `size` on a checkerboard background.
QPixmap onCheckerboard(const QImage& picture, QSize size);

/// Returns an icon for a list of pictures. When selected, it is framed instead of tinted.
QIcon framedWhenChosen(const QPixmap& picture);

/// Stacks the widgets vertically. `stretching` gets the extra space.
QWidget* stacked(const QList<QWidget*>& widgets, QWidget* stretching);
/// Places the widgets side by side. `stretching` gets the extra space.
QWidget* inRow(const QList<QWidget*>& widgets, QWidget* stretching);

/// A dialog in which Enter commits a field's value instead of pressing OK.
class ArtDialog : public QDialog {
public:
    using QDialog::QDialog;

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace mapwright
