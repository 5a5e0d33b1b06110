#pragma once

#include <QString>

class QWidget;

namespace mapwright {

/// Asks for an image file. Returns an empty string if the user cancels.
QString askForImage(QWidget* parent, const QString& near);

/// Throws Error unless the file can be read as an image.
void requireImage(const QString& path);

class Workspace;

/// Adds an image layer to the open level. Throws Error if the file is not an image.
void addImageLayer(Workspace& workspace, const QString& path);

} // namespace mapwright
